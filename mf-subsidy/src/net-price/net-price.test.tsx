import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderExtension } from '@workation/shared/testing/render-extension';
import { refusal } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { estimateOf } from './estimate.fixture';

const ROOM = { type: 'ACCOMMODATION', price: 100_000, quantity: 1, quotedAmount: 200_000 };
const STAY = { startDate: '2027-03-22', endDate: '2027-03-24', headcount: 2, total: 238_960 };
const OPTIONS = [
  ROOM,
  { type: 'OFFICE', price: 10_000, quantity: 2 },
  { type: 'RESTAURANT', price: 12_000, quantity: 1 },
];

async function show(estimate, props, slot = 'mf-packages.subsidy-request') {
  const onFields = jest.fn();
  const rendered = await renderExtension(routes, slot, {
    props: { ...STAY, options: OPTIONS, onFields, ...props },
    replies: { 'POST /api/subsidy/estimate': estimate },
  });
  const expectFields = (fields) => waitFor(() => expect(onFields).toHaveBeenLastCalledWith(fields));
  return { ...rendered, expectFields };
}

const choose = async (label, option) =>
  userEvent.selectOptions(await screen.findByLabelText(label), option);

test('the net cost and the request follow how many apply', async () => {
  const { calls, expectFields } = await show(({ body }) => estimateOf(body.participants * 100_000));
  expect(await screen.findByText('38,960원')).toBeVisible();
  expect(calls[0].body.costs).toEqual({ lodging: 220_000, flight: 0, leisure: 0 });
  expect(calls[0].body.officeCost).toBe(20_000);

  await choose('지원금 신청 인원', '1명');
  expect(await screen.findByText('138,960원')).toBeVisible();
  await expectFields({ participants: 1, expectedSubsidy: 100_000 });
  await choose('지원금 신청 인원', '신청 안 함');
  await expectFields({ participants: 0 });
  expect(screen.getByText(/받지 않아도 공공 패키지 수수료\(3%\)는 그대로/)).toBeVisible();
});

test('a refused request brings the news that the budget has run out', async () => {
  let current = estimateOf(200_000);
  const { expectFields, update } = await show(() => current);
  await expectFields({ participants: 2, expectedSubsidy: 200_000 });
  current = estimateOf(0, ['예산이 모두 소진되었습니다.']);
  update({ failures: 1 });
  expect(await screen.findByText('예산이 모두 소진되었습니다.')).toBeVisible();
  await expectFields({ participants: 2, expectedSubsidy: 0 });
});

test('who applies, and from where, is kept over 선택 바꾸기 and until the booking is made', async () => {
  const estimate = estimateOf(100_000, [], { excludedRegions: ['제주'] });
  const first = await show(estimate);
  await choose('근무지 지역', '서울');
  await choose('지원금 신청 인원', '1명');
  first.unmount();
  await first.expectFields({ participants: 1, employerRegion: '서울' });

  const second = await show(estimate);
  await second.expectFields({ participants: 1, employerRegion: '서울', expectedSubsidy: 100_000 });
  second.update({ isBooked: true });
  second.unmount();
  await (await show(estimate)).expectFields({ participants: 2, expectedSubsidy: 100_000 });
});

test('an estimate that fails says so, can be tried again, and promises nothing', async () => {
  let estimate = refusal('COMMON-0007');
  const { expectFields } = await show(() => estimate);
  await screen.findByText('지원금을 받을 수 있는지 확인하지 못했습니다');
  expect(screen.getByLabelText('지원금')).toHaveTextContent(/지원금이 없을 수도.*그대로 붙습니다/);
  expect(screen.getByLabelText('지원금 신청 인원')).toHaveValue('2');

  estimate = estimateOf(100_000);
  await userEvent.click(screen.getByText('다시 확인'));
  await screen.findByText('−100,000원');
  expect(screen.queryByText(/확인하지 못했습니다/)).toBeNull();

  estimate = refusal('COMMON-0007');
  await choose('지원금 신청 인원', '1명');
  await screen.findByText('다시 확인');
  expect(screen.queryByText('실부담액')).toBeNull();
  await expectFields({ participants: 1 });
});

describe.each(['mf-packages.net-price', 'mf-packages.subsidy-request'])(
  'in %s, a programme that asks for office hours',
  (slot) => {
    const WARNING = /오피스 이용권이 없습니다/;
    const HOURS = { officeHoursPerDay: 4 };
    const withRoomOnly = (estimate, props) => show(estimate, { options: [ROOM], ...props }, slot);

    test('warns, and offers a pass for each applicant', async () => {
      const onAddPass = jest.fn();
      const { update } = await withRoomOnly(estimateOf(100_000, [], HOURS), { onAddPass });
      expect(await screen.findByText(WARNING)).toHaveTextContent('3일 동안 하루 4시간');
      await userEvent.click(screen.getByText('오피스 이용권 2개 추가 (30,000원)'));
      expect(onAddPass.mock.calls).toEqual([[{ id: 1, quantity: 2 }]]);
      update({ options: OPTIONS });
      expect(screen.queryByText(WARNING)).toBeNull();
    });

    test('points to the host when no pass is on sale', async () => {
      await withRoomOnly(estimateOf(100_000, [], HOURS), { officePass: null });
      expect(await screen.findByText(WARNING)).toHaveTextContent('호스트에게 확인');
    });

    test.each([
      ['every day may be missed', estimateOf(100_000, [], { ...HOURS, allowedMissedDays: 3 })],
      ['the stay gets nothing', estimateOf(0, ['예산이 모두 소진되었습니다.'], HOURS)],
    ])('sells no pass when %s', async (_, estimate) => {
      await withRoomOnly(estimate);
      await screen.findByText('시험 사업');
      expect(screen.queryByText(WARNING)).toBeNull();
    });
  },
);
