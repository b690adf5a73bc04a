import type { Area } from '../platform/area';
import { mapSources } from './map-sources';
import catalog from './migrations/0200-catalog';
import { catalogRoutes } from './routes';
import { wishlistPrivacy } from './wishlist/wishlist';

export const catalogArea: Area = {
  name: 'catalog',
  migrations: { '0200-catalog': catalog },
  routes: catalogRoutes,
  privacy: wishlistPrivacy,
  pageSources: mapSources,
};
