import { createPackage } from './packages.fixture';

const arrange = async ({ server }) => ({ params: { packageId: (await createPackage(server)).id } });

export default {
  'GET /api/package/{packageId}': { allow: 'anyone', arrange },
  'GET /api/package/{packageId}/availability': { allow: 'anyone', arrange },
  'POST /api/map/failure': { allow: 'anyone', arrange: () => ({ body: { part: 'script' } }) },
  'GET /api/wishlist': { allow: 'members' },
  'POST /api/wishlist/{packageId}': { allow: 'members', arrange },
};
