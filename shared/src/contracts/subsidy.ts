import { defineContract } from './define';

export const subsidyContract = defineContract({});
