import { defineContract } from './define';

export const catalogConsoleContract = defineContract({});
