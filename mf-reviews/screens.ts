import { openDialog, scenario } from '../e2e/support/screen-steps';

// Afresh, since other tests write the review that is waiting.
const typical = scenario('mf-reviews', 'typical', { reset: true });

export default [
  { route: '/mypage/reviews', prepare: typical },
  { route: '/mypage/reviews', name: 'form', prepare: typical, act: openDialog('후기 쓰기') },
  { route: '/console/reviews', as: 'operator' },
];
