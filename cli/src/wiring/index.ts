export { siteAreas } from './areas';
export { openDatabase } from './database';
export { loadDemo } from './demo';
export { openFileStore } from './file-store';
export { openServices } from './services';
