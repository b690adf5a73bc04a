import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';
import { done, evidence, sent, stay } from '../../samples.fixture';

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

test("an officer sees another agency's overlapping claim, and reduces the version that they saw", async () => {
  const { calls } = await renderRemote(routes, {
    path: '/console/claims/9',
    user: { userRole: 'OFFICER' },
    replies: { 'GET /api/console/subsidy/claims/{id}': review, [DECIDE]: done },
  });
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
