import type { Area } from '../../platform/area';
import { seedCatalog } from '../demo/seed-catalog';
import { servePhotos } from '../photos/serve-photos';
import pictures from './migrations/0210-pictures';

export const catalogConsoleArea: Area = {
  name: 'catalog-console',
  migrations: { '0210-pictures': pictures },
  plainRoutes: servePhotos,
  demo: { seed: seedCatalog },
};
