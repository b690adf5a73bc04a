import type { Area } from '../../platform/area';
import { seedCatalog } from '../demo/seed-catalog';
import { discardUnusedPictures } from '../photos/pictures';
import { servePhotos } from '../photos/serve-photos';
import pictures from './migrations/0210-pictures';
import { catalogConsoleRoutes } from './routes';

export const catalogConsoleArea: Area = {
  name: 'catalog-console',
  migrations: { '0210-pictures': pictures },
  routes: catalogConsoleRoutes,
  plainRoutes: servePhotos,
  sweeps: { 'discard-unused-pictures': discardUnusedPictures },
  demo: { seed: seedCatalog },
};
