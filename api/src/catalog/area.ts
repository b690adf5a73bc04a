import type { Area } from '../platform/area';
import { mapSources } from './map-sources';
import catalog from './migrations/0200-catalog';
import roomHolds from './migrations/0201-room-holds';
import { publishedPackageBlockers } from './packages/published';
import { catalogRoutes } from './routes';
import { wishlistPrivacy } from './wishlist/wishlist';

export const catalogArea: Area = {
  name: 'catalog',
  migrations: { '0200-catalog': catalog, '0201-room-holds': roomHolds },
  routes: catalogRoutes,
  privacy: { ...wishlistPrivacy, blockers: publishedPackageBlockers },
  pageSources: mapSources,
};
