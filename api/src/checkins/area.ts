import type { Area } from '../platform/area';

export const checkinsArea: Area = { name: 'checkins' };
