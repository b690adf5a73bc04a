import type { Area } from '../platform/area';

export const catalogArea: Area = { name: 'catalog' };
