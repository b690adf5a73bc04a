import { defineContract } from './define';

export const checkinsContract = defineContract({});
