export { aloneArea } from './area';
