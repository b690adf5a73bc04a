import { openDialog, scenario } from '../e2e/support/screen-steps';

const staged = (name, as) => async (site) => ({
  ...(await scenario('mf-settlement', name)(site)),
  as,
});

export default [
  { route: '/console/settlements', prepare: staged('typical', 'host') },
  { route: '/console/settlements', name: 'account', as: 'host', act: openDialog('계좌 변경') },
  { route: '/console/settlements/coming', prepare: staged('correction', 'host') },
  { route: '/console/settlements/:id', prepare: staged('statement', 'operator') },
  {
    route: '/console/payouts',
    as: 'operator',
    act: (page) => page.getByLabel('모두 선택').check(),
  },
];
