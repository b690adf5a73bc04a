export { type Bench, createBench } from './area';
