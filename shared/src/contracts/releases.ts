import { defineContract } from './define';

export const releasesContract = defineContract({});
