import type { Area } from '../platform/area';
import checkins from './migrations/0500-checkins';

export const checkinsArea: Area = {
  name: 'checkins',
  migrations: { '0500-checkins': checkins },
};
