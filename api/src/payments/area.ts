import type { Area } from '../platform/area';

export const paymentsArea: Area = { name: 'payments' };
