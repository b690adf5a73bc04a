import type { Area } from '../platform';
import { readLog } from './read-log';

/** It owns no table, and stands after the areas whose records the log names. */
export const auditArea: Area = {
  name: 'audit',
  routes(router, { db }) {
    router.handle('GET /api/console/audit', ({ query }) => readLog(db, query));
  },
};
