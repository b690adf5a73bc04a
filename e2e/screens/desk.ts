import { expect } from '@playwright/test';

const scenario = (remote, name, as) => async (site) => {
  const { path, email } = await site.scenario(remote, name);
  return { path, as: as ?? email };
};
const withInquiries = async (site) => ({ as: (await site.scenario('mf-qna')).email });
const forStaff = (path) => async (site) => {
  await site.scenario('mf-qna');
  return { path, as: 'operator' };
};
const atDesk = async (site) => {
  await site.scenario('mf-qrcode');
  return { as: 'host' };
};
const press = (page, name) => page.getByRole('button', { name }).first().click();
const openDialog = (name) => async (page) => {
  await press(page, name);
  await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
};

const bookingIn = (status) => async (site) => {
  const { email } = await site.scenario('mf-account', 'every-status');
  const bookings = await (await site.as(email)).ok('GET /api/booking');
  const { id } = bookings.find((booking) => booking.status === status);
  return { path: `/mypage/booking/${id}`, as: email };
};

export default [
  { route: '/qna', as: 'member2', name: 'empty' },
  { route: '/qna/list', prepare: withInquiries },
  { route: '/qna/register', as: 'member', act: (page) => press(page, '등록') },
  { route: '/qna/detail/:id', prepare: scenario('mf-qna', 'answered') },
  {
    route: '/qna/detail/:id',
    name: 'editing',
    prepare: scenario('mf-qna', 'attachments'),
    async act(page) {
      await press(page, '수정');
      await expect(page.getByLabel('문의 유형')).toBeFocused();
      await page.evaluate(() => scrollTo(0, 0));
    },
  },
  { route: '/notice' },
  { route: '/notice/:id', prepare: () => ({ path: '/notice/2' }) },
  { route: '/partner' },
  { route: '/business' },
  { route: '/terms' },
  { route: '/privacy' },
  { route: '/console/inquiries', prepare: forStaff() },
  {
    route: '/console/inquiries',
    name: 'categories',
    as: 'operator',
    act: openDialog('문의 유형 관리'),
  },
  { route: '/console/inquiries/:id', prepare: forStaff('/console/inquiries/1') },
  { route: '/console/notices', as: 'operator' },
  { route: '/console/notices/:id', prepare: forStaff('/console/notices/2') },
  { route: '/console/applications', prepare: forStaff(), act: openDialog('가상 스테이') },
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
  { route: '/mypage/booking', prepare: scenario('mf-account', 'every-status') },
  { route: '/mypage/booking/:id', prepare: bookingIn('결제대기') },
];
