import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';
import { done, evidence, sent, slowReply, stay } from '../../samples.fixture';

const DECIDE = 'POST /api/console/subsidy/claims/{id}/decision';
const claim = {
  id: 9,
  status: '심사중',
  version: 4,
  receipts: { flight: 0, leisure: 0 },
  requested: 150_000,
  approved: null,
  account: null,
  history: [],
};
const review = {
  ...evidence,
  claim,
  email: '',
  consentedAt: null,
  participants: 1,
  lines: [],
  totalPrice: 247_200,
  paidAt: null,
  overlaps: [{ ...stay, id: null, programmeName: '부산 지원', status: '승인' }],
};

const show = (fields, claimFields, decided = done) =>
  renderRemote(routes, {
    path: '/console/claims/9',
    user: { userRole: 'OFFICER' },
    replies: {
      'GET /api/console/subsidy/claims/{id}': () => ({
        ...review,
        ...fields,
        claim: { ...claim, ...claimFields },
      }),
      [DECIDE]: decided,
    },
  });

test("an officer sees another agency's overlapping claim, and reduces the version that they saw", async () => {
  const { calls } = await show();
  expect(await screen.findByText(/다른 기관 · 부산 지원/)).toBeVisible();
  expect(screen.queryByLabelText('지급 완료')).toBeNull();

  await userEvent.click(screen.getByLabelText('감액 승인'));
  await userEvent.click(await screen.findByLabelText('승인 금액'));
  await userEvent.paste('50,000');
  await userEvent.click(screen.getByLabelText('사유'));
  await userEvent.paste('2박 중복');
  await userEvent.click(screen.getByText('감액 승인 처리'));
  await screen.findByText(done.message);
  expect(sent(calls, DECIDE)).toEqual([
    { decision: 'approve', amount: 50_000, note: '2박 중복', version: 4 },
  ]);
});

test('a claim that the rule no longer covers proposes what it does, and cannot be approved whole', async () => {
  const { reply, arrive } = slowReply();
  const { calls } = await show({}, { requested: 120_000, entitled: 70_000 }, reply);
  expect(await screen.findByText(/120,000원에서 70,000원으로 줄었습니다/)).toBeVisible();
  expect(screen.queryByLabelText('승인')).toBeNull();
  await userEvent.click(screen.getByLabelText('사유'));
  await userEvent.paste('근무 미달');
  await userEvent.dblClick(screen.getByText('감액 승인 처리'));
  arrive();
  await screen.findByText(done.message);
  expect(sent(calls, DECIDE)).toMatchObject([{ amount: 70_000, expectedEntitled: 70_000 }]);
});

test('a scan undone while the page is open refuses the approval, and proposes the new amount', async () => {
  const amounts = { entitled: 150_000 };
  const { calls } = await show({}, amounts, () => refusal('SUBSIDY-0007'));
  await userEvent.click(await screen.findByLabelText('사유'));
  await userEvent.paste('확인함');
  amounts.entitled = 100_000;
  await userEvent.click(screen.getByText('승인 처리'));
  expect(await screen.findByText(/150,000원에서 100,000원으로 줄었습니다/)).toBeVisible();
  await waitFor(() => expect(screen.getByLabelText('승인 금액')).toHaveValue('100,000'));
  expect(sent(calls, DECIDE)).toMatchObject([{ expectedEntitled: 150_000 }]);
});

test.each([
  [{ entitled: 200_000 }, /200,000원으로 늘었습니다/, ['승인', '감액 승인', '보완 요청', '반려']],
  [
    { status: '승인', approved: 150_000, entitled: 100_000 },
    /지급 명단에서 뺐습니다/,
    ['보완 요청', '반려'],
  ],
])('a claim with %j says so, and offers what is left to do', async (fields, text, ways) => {
  await show({}, fields);
  expect(await screen.findByText(text)).toBeVisible();
  expect(screen.getAllByRole('radio').map(({ value }) => value)).toEqual(ways);
});

test('an invitation that another account accepted is pointed out', async () => {
  await show({ acceptedBy: { name: '다른 사람', email: 'other@example.com', isOther: true } });
  expect(await screen.findByText(/다른 계정인 다른 사람 \(other@example.com\)/)).toBeVisible();
});

test("the way back from a claim keeps the queue's filters and page", async () => {
  const search = '?status=%EC%8A%B9%EC%9D%B8&programme=jeju-2025&page=2';
  const row = {
    ...claim,
    ...stay,
    name: '시험 회원',
    filedAt: '2027-03-06T00:00:00Z',
    overlapping: false,
  };
  await renderRemote(routes, {
    path: `/console/claims${search}`,
    user: { userRole: 'OFFICER' },
    replies: {
      'GET /api/console/subsidy/programmes': { agency: '가상 센터', programmes: [] },
      'GET /api/console/subsidy/claims': { content: [row], last: true, totalElements: 21 },
      'GET /api/console/subsidy/claims/{id}': review,
    },
  });
  await userEvent.click(await screen.findByText('9번 시험 회원'));
  await screen.findByText('9번 청구 심사');
  await userEvent.click(screen.getByText('지원금 심사', { selector: 'a' }));
  expect(location.pathname + location.search).toBe(`/console/claims${search}`);
});
