export { supportArea } from './area';
