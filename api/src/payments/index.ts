export { paymentsArea } from './area';
export { STAND_IN_PATH, STAND_IN_SECRET_KEY } from './card/toss-settings';
export { recordDeposit } from './record-deposit';
