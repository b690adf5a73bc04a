import type { Area } from '../platform';
import { deskRoutes } from './desk/routes';
import checkins from './migrations/0500-checkins';
import scanKeys from './migrations/0501-scan-keys';
import corrections from './migrations/0502-corrections';
import guestSearch from './migrations/0503-guest-search';
import { readPass } from './read-pass';
import { describeUse, usedQuantities } from './usage';

export const checkinsArea: Area = {
  name: 'checkins',
  migrations: {
    '0500-checkins': checkins,
    '0501-scan-keys': scanKeys,
    '0502-corrections': corrections,
    '0503-guest-search': guestSearch,
  },
  routes(router, services) {
    router.handle('GET /api/qr', ({ query }) => readPass(services, query.code));
    deskRoutes(router, services);
  },
  hooks: { describeUse, usedQuantities },
  // The desk's camera reads codes with WebAssembly.
  pageSources: () => ({ 'script-src': ["'wasm-unsafe-eval'"] }),
  privacy: {
    async export(db, memberId) {
      const records = await db
        .selectFrom('checkins')
        .innerJoin('bookings', 'bookings.id', 'checkins.bookingId')
        .innerJoin('bookingOptions', 'bookingOptions.id', 'checkins.bookingOptionId')
        .select(['checkins.bookingId', 'name', 'div', 'checkins.quantity', 'checkins.createdAt'])
        .where('bookings.memberId', '=', memberId)
        .where('undoneAt', 'is', null)
        .orderBy('checkins.id')
        .execute();
      return { checkins: records };
    },
  },
};
