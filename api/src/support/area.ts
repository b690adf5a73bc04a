import type { Area } from '../platform/area';

export const supportArea: Area = { name: 'support' };
