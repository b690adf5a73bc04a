export { standInsArea } from './area';
