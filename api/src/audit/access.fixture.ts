export default {
  'GET /api/console/audit': {
    allow: ['operator'],
    arrange: () => ({ query: { q: '역할', from: '2027-03-01', to: '2027-03-31' } }),
  },
};
