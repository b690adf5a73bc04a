export default [{ route: '/console', as: 'host' }];
