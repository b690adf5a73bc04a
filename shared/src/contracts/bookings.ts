import { defineContract } from './define';

export const bookingsContract = defineContract({});
