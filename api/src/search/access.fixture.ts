const search = () => ({
  query: { destination: '강원', guests: 2, checkIn: '2027-04-05', checkOut: '2027-04-07' },
});

export default {
  'GET /api/package': { allow: 'anyone', arrange: search },
  'GET /api/package/suggestions': { allow: 'anyone', arrange: search },
};
