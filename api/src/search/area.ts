import type { Area } from '../platform';
import { readCriteria } from './criteria';
import cheapestRooms from './migrations/0900-cheapest-rooms';
import { searchPackages } from './search-packages';
import { suggestSearches } from './suggestions';

/** It owns no table, and stands last so that a reply may draw on every other area. */
export const searchArea: Area = {
  name: 'search',
  migrations: { '0900-cheapest-rooms': cheapestRooms },
  routes(router, services) {
    const { db } = services;
    router.handle('GET /api/package', async ({ query, caller }) =>
      searchPackages(db, await readCriteria(services, query), query, caller?.id ?? null),
    );
    router.handle('GET /api/package/suggestions', async ({ query }) =>
      suggestSearches(db, await readCriteria(services, query)),
    );
  },
};
