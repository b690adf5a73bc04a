import type { Area } from '../platform/area';
import members from './migrations/0100-members';

export const membersArea: Area = {
  name: 'members',
  migrations: { '0100-members': members },
};
