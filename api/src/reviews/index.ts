export { reviewsArea } from './area';
export { refreshRating } from './ratings';
