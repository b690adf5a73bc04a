import type { Area } from '../platform/area';
import payments from './migrations/0400-payments';

export const paymentsArea: Area = { name: 'payments', migrations: { '0400-payments': payments } };
