export { standInsArea } from './area';
export { DELIVERED } from './solapi/books';
export { ODD_NUMBERS } from './solapi/dealer';
