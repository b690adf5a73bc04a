import { defineContract } from './define';

export const paymentsContract = defineContract({});
