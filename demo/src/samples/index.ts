export { seedDemoOnce } from './seed';
