import { defineContract } from './define';

export const membersContract = defineContract({});
