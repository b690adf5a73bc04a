import { cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';

const user = { userRole: 'OPERATOR' };
// Role queries and userEvent both look up styles, which is slow beside antd.
const press = async (text) =>
  fireEvent.click(await screen.findByText(text, { selector: 'button' }));
const fill = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

test('a refund whose account was replaced is refused, and completed against the new one', async () => {
  let refund = {
    id: 5,
    bookingId: 12,
    packageName: '속초 바다 워케이션',
    guestName: '시험 손님',
    method: 'TRANSFER',
    status: 'PENDING',
    cause: 'CANCELLATION',
    amount: 200_000,
    createdAt: '2027-03-08T01:00:00.000Z',
    completedAt: null,
    recordedBy: null,
    note: null,
    account: { bank: '옛은행', accountNo: '11122233', holder: '손님' },
    version: 1,
  };
  const complete = jest.fn(({ body }) =>
    body.version === refund.version
      ? { message: '환불을 완료했습니다.' }
      : refusal('COMMON-0012', '계좌가 바뀌었습니다.', { version: refund.version }),
  );
  await renderRemote(routes, {
    path: '/console/refunds',
    user,
    replies: {
      'GET /api/console/refunds': () => ({ content: [refund], last: true, totalElements: 1 }),
      'POST /api/console/refunds/{id}/complete': complete,
    },
  });
  async function markSent() {
    await press('송금 완료');
    await userEvent.click(await screen.findByText('송금 완료', { selector: 'dialog button' }));
  }
  await screen.findByText(/옛은행 111/);
  refund = { ...refund, account: { ...refund.account, bank: '새은행' }, version: 2 };
  await markSent();
  await screen.findByText('계좌가 바뀌었습니다.');
  await press('확인');
  await screen.findByText(/새은행 111/);
  await markSent();

  await screen.findByText('처리 완료');
  expect(complete.mock.calls.map(([{ body }]) => body.version)).toEqual([1, 2]);
  expect(complete.mock.lastCall[0].headers.has('Idempotency-Key')).toBe(true);
});

describe('refund rules', () => {
  const sameDay = {
    daysBefore: 0,
    peakWeekday: 80,
    peakWeekend: 90,
    offPeakWeekday: 20,
    offPeakWeekend: 30,
  };
  const holidays = [
    { day: '2027-03-01', name: '삼일절' },
    { day: '2027-05-05', name: '어린이날' },
  ];
  const rules = { version: 3, graceHours: 24, tiers: [sameDay], peakSeasons: [], holidays };
  const accept = ({ body }) => ({ ...body, version: body.version + 1 });
  afterEach(() => sessionStorage.clear());

  async function openRules({ saved = rules, save = jest.fn(accept) } = {}) {
    cleanup();
    await renderRemote(routes, {
      path: '/console/refund-rules',
      user,
      replies: { 'GET /api/console/refund-rules': saved, 'PUT /api/console/refund-rules': save },
    });
    await screen.findByText('환불 규정 저장');
    return save;
  }
  function typeDay(day) {
    fill('날짜', day);
    fireEvent.keyDown(screen.getByLabelText('날짜'), { key: 'Enter' });
  }
  async function expectPointedAt(label, message) {
    await press('환불 규정 저장');
    await screen.findByText(message);
    await waitFor(() => expect(screen.getByLabelText(label)).toBeInvalid());
  }

  test('are saved with their tiers in order, and past holidays kept', async () => {
    const save = jest
      .fn(accept)
      .mockReturnValueOnce(refusal('COMMON-0002', '구간이 겹칩니다.', { field: 'tiers' }));
    await openRules({ save });
    await screen.findByText(/2028년 날짜도 예약할 수 있는데/);
    await press('구간 추가');
    fill('2구간 남은 일수', '7');
    fireEvent.click(screen.getByLabelText('2027-05-05 어린이날 삭제'));
    typeDay('2028-01-01');
    await press('공휴일 추가');
    await screen.findByLabelText('2028-01-01 임시공휴일 삭제');
    await press('환불 규정 저장');
    await screen.findByText('구간이 겹칩니다.');
    await press('환불 규정 저장');

    await screen.findByText('환불 규정을 저장했습니다.');
    const [{ body, headers }] = save.mock.lastCall;
    expect(body).toMatchObject({
      version: 3,
      tiers: [{ daysBefore: '7' }, sameDay],
      holidays: [holidays[0], { day: '2028-01-01', name: '임시공휴일' }],
    });
    expect(headers.has('Idempotency-Key')).toBe(true);
  });

  test('keep a holiday that was typed and never added, over a detour and into the save', async () => {
    await openRules();
    typeDay('2027-06-03');
    fill('공휴일 이름', '선거일');
    const save = await openRules();
    await screen.findByText(/저장하지 않은 내용을 불러왔습니다/);
    await press('환불 규정 저장');

    await screen.findByLabelText('2027-06-03 선거일 삭제');
    expect(save.mock.lastCall[0].body.holidays).toEqual([
      ...holidays,
      { day: '2027-06-03', name: '선거일' },
    ]);
    expect(screen.getByLabelText('공휴일 이름')).toHaveValue('');
    expect(screen.queryByText(/저장하지 않은 내용/)).toBeNull();
  });

  test('ask for the day of a holiday that has only a name', async () => {
    const save = await openRules();
    fill('공휴일 이름', '선거일');
    await expectPointedAt('날짜', '오늘 이후의 날짜를 골라 주세요.');
    expect(save).not.toHaveBeenCalled();
  });

  test('point at the cell that is at fault', async () => {
    const save = await openRules();
    await press('구간 추가');
    fill('2구간 남은 일수', '7');
    fill('2구간 비수기 주중', '25');
    await expectPointedAt(
      '1구간 비수기 주중',
      /^1구간 비수기 주중: .*2구간의 25%보다 낮을 수 없습니다/,
    );
    expect(screen.getByLabelText('1구간 비수기 주말')).toBeValid();
    expect(save).not.toHaveBeenCalled();
  });

  test("give a draft up for a colleague's rules, once it has been refused", async () => {
    await openRules();
    fill('결제 후 무료 취소 시간', '48');
    const save = jest.fn(() => refusal('BOOKING-0022', '먼저 수정했습니다.', { version: 4 }));
    await openRules({ saved: { ...rules, version: 4, graceHours: 12 }, save });
    await press('환불 규정 저장');
    await press('내 수정을 버리고 최신 규정 불러오기');

    await waitFor(() => expect(screen.getByLabelText('결제 후 무료 취소 시간')).toHaveValue('12'));
    expect(save.mock.lastCall[0].body).toMatchObject({ version: 3, graceHours: '48' });
  });
});
