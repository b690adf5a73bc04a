export { settlementArea } from './area';
export { savePayoutAccount } from './payout-account';
export { issueStatements } from './statements/issue';
export { markPaid } from './statements/payouts';
