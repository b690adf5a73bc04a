import { answer, fill, invitationLink, press, resetLink } from '../e2e/account/steps';
import { expect, open } from '../e2e/support/fixtures';
import { openDialog, scenario } from '../e2e/support/screen-steps';

const typicalMember = async (site) => ({ as: (await site.scenario('mf-account')).email });
const withInvitation = async (site) => void (await invitationLink(site));

const bookingIn = (status) => async (site) => {
  const { email } = await site.scenario('mf-account', 'every-status');
  const bookings = await (await site.as(email)).ok('GET /api/booking');
  const { id } = bookings.find((booking) => booking.status === status);
  return { path: `/mypage/booking/${id}`, as: email };
};

export default [
  { route: '/join' },
  { route: '/join/invitation', prepare: async (site) => ({ path: await invitationLink(site) }) },
  {
    route: '/login',
    async act(page) {
      await fill(page, { 이메일: 'nobody@example.com', 비밀번호: 'not the password' });
      await page.keyboard.press('Enter');
      await answer(page, '아이디 또는 비밀번호가 일치하지 않습니다.');
    },
  },
  { route: '/verify' },
  { route: '/password/forgot' },
  {
    route: '/password/reset',
    prepare: async (site) => ({ path: await resetLink(site, await site.newMember()) }),
  },
  {
    route: '/login/success',
    as: 'member',
    async act(page) {
      // The page leaves after 1.2 s, which is sooner than the checks end.
      await page.addInitScript(() => {
        const { setTimeout } = window;
        window.setTimeout = (task, ms, ...rest) =>
          ms === 1200 ? 0 : setTimeout(task, ms, ...rest);
      });
      await open(page, '/login/success');
      await expect(page.getByRole('heading', { name: '로그인 중...' })).toBeVisible();
    },
  },
  {
    route: '/mypage',
    prepare: typicalMember,
    act: (page) => page.getByText('기본 정보').waitFor(),
  },
  {
    route: '/mypage/profile',
    name: 'phone dialog',
    prepare: typicalMember,
    async act(page) {
      await press(page, '전화번호 변경');
      await expect(page.getByRole('textbox', { name: '전화번호' })).toBeFocused();
    },
  },
  {
    route: '/mypage/profile',
    name: 'password dialog',
    prepare: typicalMember,
    async act(page) {
      await press(page, '비밀번호 변경');
      await press(page, '저장');
      await expect(page.getByText('새 비밀번호를 입력해 주세요.')).toBeVisible();
    },
  },
  { route: '/mypage/booking', prepare: scenario('mf-account', 'every-status') },
  { route: '/mypage/booking/:id', prepare: bookingIn('결제대기') },
  {
    route: '/mypage/booking/:id',
    name: 'contact dialog',
    prepare: bookingIn('결제완료'),
    act: openDialog('호스트에게 전한 내용 수정'),
  },
  { route: '/mypage/booking', name: 'suspended', prepare: scenario('mf-account', 'suspended') },
  { route: '/mypage/settings', name: 'confirmed phone', as: 'host' },
  {
    route: '/mypage/settings',
    name: 'code',
    prepare: typicalMember,
    async act(page) {
      await press(page, '번호 인증');
      await press(page, '인증번호 받기');
      await expect(page.getByRole('textbox', { name: '인증번호' })).toBeFocused();
    },
  },
  {
    route: '/console/members',
    name: 'suspension dialog',
    as: 'operator',
    prepare: () => ({ path: '/console/members?q=host2' }),
    act: openDialog('데모 호스트2 이용 정지'),
  },
  { route: '/mypage/wishlist', prepare: typicalMember },
  { route: '/mypage/settings', prepare: typicalMember },
  { route: '/console/members', as: 'operator', prepare: withInvitation },
  {
    route: '/console/members',
    name: 'role dialog',
    as: 'operator',
    prepare: () => ({ path: '/console/members?q=host2' }),
    async act(page) {
      await press(page, '데모 호스트2 역할 변경');
      await expect(page.getByRole('radio', { name: /^호스트/ })).toBeFocused();
    },
  },
  {
    route: '/console/members',
    name: 'limits dialog',
    as: 'operator',
    prepare: () => ({ path: '/console/members?q=host2' }),
    async act(page) {
      await press(page, '데모 호스트2 예약 한도');
      await expect(page.getByLabel('지원사업별 건수')).toHaveValue('2');
    },
  },
  { route: '/console/audit', as: 'operator', prepare: withInvitation },
];
