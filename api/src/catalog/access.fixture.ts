import { createPackage } from './packages.fixture';

const arrange = async ({ server }) => ({ params: { packageId: (await createPackage(server)).id } });
const search = () => ({
  query: { destination: '강원', guests: 2, checkIn: '2027-04-05', checkOut: '2027-04-07' },
});

export default {
  'GET /api/package': { allow: 'anyone', arrange: search },
  'GET /api/package/suggestions': { allow: 'anyone', arrange: search },
  'GET /api/package/{packageId}': { allow: 'anyone', arrange },
  'GET /api/package/{packageId}/availability': { allow: 'anyone', arrange },
  'GET /api/wishlist': { allow: 'members' },
  'POST /api/wishlist/{packageId}': { allow: 'members', arrange },
};
