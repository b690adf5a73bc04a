import type { Area } from '../../platform/area';

export const catalogConsoleArea: Area = { name: 'catalog-console' };
