import type { Area } from '../platform/area';
import catalog from './migrations/0200-catalog';

export const catalogArea: Area = { name: 'catalog', migrations: { '0200-catalog': catalog } };
