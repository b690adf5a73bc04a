import { createPackage } from './packages.fixture';

const arrange = async ({ server }) => ({ params: { packageId: (await createPackage(server)).id } });

export default {
  'GET /api/package/{packageId}': { allow: 'anyone', arrange },
  'GET /api/package/{packageId}/availability': { allow: 'anyone', arrange },
  'GET /api/package/{packageId}/rates': {
    allow: 'anyone',
    arrange: async (cast) => ({ ...(await arrange(cast)), query: { from: '2027-03-01' } }),
  },
  'POST /api/map/failure': { allow: 'anyone', arrange: () => ({ body: { part: 'script' } }) },
  'GET /api/wishlist': { allow: 'members' },
  'POST /api/wishlist/{packageId}': { allow: 'members', arrange },
};
