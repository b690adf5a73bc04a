export { paymentsArea } from './area';
export { STAND_IN_PATH, STAND_IN_SECRET_KEY } from './card/toss-settings';
export { recordDeposit } from './record-deposit';
export { IS_UNCHECKED } from './check-deposit';
export { maskAccount } from './refunds/refund-account';
export { LEFT_OF_PAYMENT } from './refunds/owe-refund';
export { type Transfer, sendTransferFile } from './transfer-file';
