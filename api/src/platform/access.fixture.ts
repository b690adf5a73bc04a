export default { 'GET /api/site': { allow: 'anyone' } };
