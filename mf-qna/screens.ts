import { expect } from '@playwright/test';
import { openDialog, press, scenario } from '../e2e/support/screen-steps';

const withInquiries = async (site) => ({ as: (await site.scenario('mf-qna')).email });
const forStaff = (path) => async (site) => {
  await site.scenario('mf-qna');
  return { path, as: 'operator' };
};

export default [
  { route: '/qna', as: 'member2', name: 'empty' },
  { route: '/qna/list', prepare: withInquiries },
  { route: '/qna/register', as: 'member', act: (page) => press(page, '등록') },
  {
    route: '/qna/register',
    name: 'to a host',
    as: 'member',
    prepare: () => ({ path: '/qna/register?package=1' }),
  },
  {
    route: '/console/inquiries/:id',
    name: 'host',
    prepare: async (site) => ({ ...(await site.scenario('mf-qna', 'to-host')), as: 'host' }),
  },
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
];
