export { searchArea } from './area';
