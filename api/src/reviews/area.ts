import type { Area } from '../platform';
import { authorRoutes } from './author/routes';
import { consoleRoutes } from './console/routes';
import reviews from './migrations/0800-reviews';
import { reviewsPrivacy } from './privacy';
import { publicRoutes } from './public-routes';
import { ratingOf } from './ratings';

export const reviewsArea: Area = {
  name: 'reviews',
  migrations: { '0800-reviews': reviews },
  routes(router, services) {
    publicRoutes(router, services);
    authorRoutes(router, services);
    consoleRoutes(router, services);
  },
  hooks: { ratingOf },
  privacy: reviewsPrivacy,
};
