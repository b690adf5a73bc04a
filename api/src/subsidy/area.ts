import type { Area } from '../platform/area';

export const subsidyArea: Area = { name: 'subsidy' };
