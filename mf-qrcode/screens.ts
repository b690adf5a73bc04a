import { openDialog, press, scenario } from '../e2e/support/screen-steps';

const atDesk = async (site) => {
  await site.scenario('mf-qrcode');
  return { as: 'host' };
};

export default [
  { route: '/console/staff', as: 'host' },
  { route: '/console/staff', name: 'inviting', as: 'host', act: openDialog('직원 초대') },
  {
    route: '/console/desk',
    name: 'partner',
    prepare: async (site) => ({ ...(await atDesk(site)), as: 'partner' }),
    async act(page) {
      await press(page, '검수 회원');
      await page.getByText('맡은 업체의 상품만 보입니다.').waitFor();
      await page.evaluate(() => scrollTo(0, 0));
    },
  },
  {
    route: '/qrcode/*',
    prepare: scenario('mf-qrcode', 'typical'),
    act: (page) => page.getByText('예약 상품').waitFor(),
  },
  {
    route: '/qrcode/*',
    name: 'office',
    prepare: scenario('mf-qrcode', 'office'),
    act: (page) => page.getByText('오피스 근무').waitFor(),
  },
  {
    route: '/console/desk',
    prepare: atDesk,
    async act(page) {
      await press(page, /예시 참가자/);
      await page.getByRole('heading', { name: '오피스 근무' }).waitFor();
      await page.evaluate(() => scrollTo(0, 0));
    },
  },
  {
    route: '/console/desk',
    name: 'correcting',
    prepare: atDesk,
    async act(page) {
      await press(page, /예시 참가자/);
      await openDialog(/^정정$/)(page);
    },
  },
];
