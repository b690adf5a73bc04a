import type { Area } from '../platform';
import reviews from './migrations/0800-reviews';

export const reviewsArea: Area = {
  name: 'reviews',
  migrations: { '0800-reviews': reviews },
};
