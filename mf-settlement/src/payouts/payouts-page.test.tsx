import { fireEvent, screen, waitFor } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';

const PAY = 'POST /api/console/settlements/pay';
const statement = (id, fields) => ({
  ...{ id, hostId: id, hostName: `호스트 ${id}`, week: '2027-03-08', status: '지급대기' },
  ...{ carried: 0, payable: 1000 * id, lines: [], holdReason: null, account: '신한은행 ****1234' },
  ...{ exportedAt: null, exportedTo: null, paidAt: null, version: 10 * id },
  ...fields,
});
const press = async (text) =>
  fireEvent.click(await screen.findByText(text, { selector: 'button' }));

async function chooseAll(content, replies) {
  const { calls } = await renderRemote(routes, {
    path: '/console/payouts',
    user: { userRole: 'OPERATOR' },
    replies: {
      'GET /api/console/settlements': { content, last: true, totalElements: content.length },
      ...replies,
    },
  });
  fireEvent.click(await screen.findByLabelText('모두 선택'));
  return calls;
}

test('only what can be paid is chosen, and a lost reply marks it once', async () => {
  const answers = [refusal('COMMON-0007', '점검 중'), { message: '기록했습니다.' }];
  const calls = await chooseAll(
    [statement(1), statement(2, { account: null }), statement(3, { status: '보류' }), statement(4)],
    { [PAY]: () => answers.shift() },
  );
  expect(screen.getByText('2건, 5,000원')).toBeVisible();
  await press('지급 완료로 기록');
  await press('지급 완료');
  await screen.findByText('점검 중');
  await press('확인');
  await waitFor(() =>
    expect(screen.getByText('지급 완료로 기록')).not.toHaveAttribute('aria-busy'),
  );
  await press('지급 완료로 기록');
  await press('지급 완료');

  await screen.findByText('기록했습니다.');
  const [first, second] = calls.filter(({ name }) => name === PAY);
  expect(second.body.items).toEqual([
    { id: 1, version: 10 },
    { id: 4, version: 40 },
  ]);
  expect(second.headers.get('Idempotency-Key')).toBe(first.headers.get('Idempotency-Key'));
});

test('a second file asks first, and a refused one says why', async () => {
  await chooseAll([statement(1, { exportedAt: '2027-03-08T01:00:00.000Z' })], {
    'GET /api/console/settlements/transfer-file': refusal('SETTLEMENT-0002', '보류되었습니다.'),
  });
  await press('이체 파일 내려받기');
  await screen.findByText('1건은 이체 파일에 담은 적이 있습니다.');
  await press('다시 내려받기');
  await screen.findByText('보류되었습니다.');
});
