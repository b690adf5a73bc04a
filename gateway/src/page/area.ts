import type { Area } from '@workation/api/platform/area';

export const pageArea: Area = { name: 'page' };
