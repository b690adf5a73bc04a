export { buildApp } from './app';
export { apiAreas } from './areas';
