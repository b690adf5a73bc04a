import type { Area } from '../../platform/area';

export const scenariosArea: Area = { name: 'scenarios' };
