import { defineContract } from './define';

export const supportContract = defineContract({});
