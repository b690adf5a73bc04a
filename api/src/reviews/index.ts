export { reviewsArea } from './area';
