import { rememberHolidays } from '../bookings';
import type { Area } from '../platform';
import { readCriteria } from './criteria';
import cheapestRooms from './migrations/0900-cheapest-rooms';
import { searchPackages } from './search-packages';
import { suggestSearches } from './suggestions';

/** It owns no table, and stands last so that a reply may draw on every other area. */
export const searchArea: Area = {
  name: 'search',
  // Only the previous version calls the function that this makes, while it serves beside this one.
  migrations: { '0900-cheapest-rooms': cheapestRooms },
  routes(router, { db, clock }) {
    const withHolidays = rememberHolidays(db);
    router.handle('GET /api/package', ({ query, caller }) =>
      searchPackages(
        { db, withHolidays },
        readCriteria(query, clock.today()),
        { ...query, isCounted: query.count === 'true' },
        caller?.id ?? null,
      ),
    );

    router.handle('GET /api/package/suggestions', ({ query }) =>
      suggestSearches(db, readCriteria(query, clock.today())),
    );
  },
};
