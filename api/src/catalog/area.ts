import type { Area } from '../platform/area';
import { mapSources } from './map-sources';
import catalog from './migrations/0200-catalog';
import { publishedPackageBlockers } from './packages/published';
import { catalogRoutes } from './routes';
import { wishlistPrivacy } from './wishlist/wishlist';

export const catalogArea: Area = {
  name: 'catalog',
  migrations: { '0200-catalog': catalog },
  routes: catalogRoutes,
  privacy: { ...wishlistPrivacy, blockers: publishedPackageBlockers },
  pageSources: mapSources,
};
