import type { Area } from '../platform';
import { forgetOldBlocks } from './console/room-blocks';
import { catalogConsoleRoutes } from './console/routes';
import { mapSources } from './map-sources';
import catalog from './migrations/0200-catalog';
import roomHolds from './migrations/0201-room-holds';
import pictures from './migrations/0210-pictures';
import stockHistory from './migrations/0220-stock-history';
import presentMembers from './migrations/0221-present-members';
import rates from './migrations/0230-rates';
import arrivalAndBlocks from './migrations/0240-arrival-and-blocks';
import workAndRoomFacts from './migrations/0250-work-and-room-facts';
import priceIndexes from './migrations/0251-price-indexes';
import { packagePaths, publishedPackageBlockers } from './packages/published';
import { discardUnusedPictures, removePictureFiles } from './photos/pictures';
import { servePhotos } from './photos/serve-photos';
import { catalogRoutes } from './routes';
import { wishlistPrivacy } from './wishlist/wishlist';

export const catalogArea: Area = {
  name: 'catalog',
  migrations: {
    '0200-catalog': catalog,
    '0201-room-holds': roomHolds,
    '0210-pictures': pictures,
    '0220-stock-history': stockHistory,
    '0221-present-members': presentMembers,
    '0230-rates': rates,
    '0240-arrival-and-blocks': arrivalAndBlocks,
    '0250-work-and-room-facts': workAndRoomFacts,
    '0251-price-indexes': priceIndexes,
  },
  routes(router, services) {
    catalogRoutes(router, services);
    catalogConsoleRoutes(router, services);
  },
  plainRoutes: servePhotos,
  listen: removePictureFiles,
  sweeps: { 'discard-unused-pictures': discardUnusedPictures, forgetOldBlocks },
  privacy: { ...wishlistPrivacy, blockers: publishedPackageBlockers },
  pageSources: mapSources,
  sitemap: ({ db }) => packagePaths(db),
};
