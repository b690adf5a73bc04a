import { scenario } from '../e2e/support/screen-steps';

export default [{ route: '/reviews', prepare: scenario('mf-reviews', 'typical') }];
