import { defineContract } from './define';

export const catalogContract = defineContract({});
