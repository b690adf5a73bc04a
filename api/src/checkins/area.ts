import type { Area } from '../platform';
import { deskRoutes } from './desk/routes';
import checkins from './migrations/0500-checkins';
import scanKeys from './migrations/0501-scan-keys';
import corrections from './migrations/0502-corrections';
import guestSearch from './migrations/0503-guest-search';
import packageStaff from './migrations/0510-package-staff';
import { readPass } from './read-pass';
import { findStaffInvitation } from './staff/invitations';
import { describePost, followRole, namedPosts, removePosts, tidyStaff } from './staff/posts';
import { staffRoutes } from './staff/routes';
import { describeUse, usedQuantities } from './usage';

export const checkinsArea: Area = {
  name: 'checkins',
  migrations: {
    '0500-checkins': checkins,
    '0501-scan-keys': scanKeys,
    '0502-corrections': corrections,
    '0503-guest-search': guestSearch,
    '0510-package-staff': packageStaff,
  },
  routes(router, services) {
    router.handle('GET /api/qr', ({ query }) => readPass(services, query.code));
    deskRoutes(router, services);
    staffRoutes(router, services);
  },
  listen({ events }) {
    // The new lead host did not choose these people.
    events.on('package.handedOver', (trx, { packageId }) =>
      removePosts(trx, 'packageId', packageId),
    );
    events.on('member.roleChanged', followRole);
  },
  sweeps: { tidyStaff },
  hooks: { describeUse, usedQuantities, findStaffInvitation },
  // The desk's camera reads codes with WebAssembly.
  pageSources: () => ({ 'script-src': ["'wasm-unsafe-eval'"] }),
  privacy: {
    erase: (trx, memberId) => removePosts(trx, 'memberId', memberId),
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
      const posts = await namedPosts(db).where('memberId', '=', memberId).execute();
      const staffPosts = posts.map((post) => describePost(post.packageName, post.businessName));
      return { checkins: records, staffPosts };
    },
  },
};
