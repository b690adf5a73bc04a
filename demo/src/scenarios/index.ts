export { scenariosArea } from './area';
export { scenariosOf } from './by-remote';
