import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';
import { done, programme, rule, sent } from '../../samples.fixture';

const SAVE = 'PUT /api/console/subsidy/programmes/{code}';

const show = (current, save) =>
  renderRemote(routes, {
    path: '/console/programmes/jeju-2025/edit',
    user: { userRole: 'OFFICER' },
    replies: {
      'GET /api/console/subsidy/programmes': () => ({
        agency: programme.agency,
        programmes: [current()],
      }),
      [SAVE]: save,
    },
  });

test("after a conflict, saving again keeps both the colleague's change and one's own", async () => {
  let current = programme;
  const { calls } = await show(
    () => current,
    ({ body }) =>
      body.version === current.version
        ? done
        : refusal('SUBSIDY-0007', undefined, { version: current.version }),
  );
  await userEvent.clear(await screen.findByLabelText('1인 총 한도 (원)'));
  await userEvent.click(screen.getByLabelText('서울'));
  current = { ...programme, budget: 2_000_000, version: 2 };
  await userEvent.click(screen.getByText('저장하기'));
  expect(await screen.findByText(/그 사이 내용이 바뀌었습니다/)).toBeVisible();

  await userEvent.click(screen.getByText('저장하기'));
  await screen.findByText('제주 바우처', { selector: 'h2' });
  expect(sent(calls, SAVE)[1]).toMatchObject({
    budget: 2_000_000,
    rule: { ...rule, overallCap: null, excludedRegions: ['서울', '제주'] },
  });
});

test('a refused value is named at its field', async () => {
  await show(
    () => programme,
    refusal('COMMON-0002', '너무 짧습니다.', { field: 'rule.maxNights' }),
  );
  await userEvent.type(await screen.findByLabelText('최대 숙박 (박)'), '9{Enter}');
  await waitFor(() =>
    expect(screen.getByLabelText('최대 숙박 (박)')).toHaveAccessibleDescription(
      '너무 짧습니다. 비우면 제한 없음',
    ),
  );
});

test('every bad field is named by one save', async () => {
  const { calls } = await show(() => programme, done);
  const typed = {
    사업명: ['', '사업명을 입력'],
    '예산 (원)': ['1000', '이미 배정된 300,000원'],
    '1박 지원 한도 (원)': ['5만', '1억 원 이하의 정수'],
    '최대 숙박 (박)': ['1', '최소 숙박보다 짧을'],
    '필수 서류': ['영수증', '따로 받으니'],
  };
  for (const [label, [value]] of Object.entries(typed)) {
    fireEvent.change(await screen.findByLabelText(label), { target: { value } });
  }
  await userEvent.click(screen.getByText('저장하기'));
  for (const [label, [, problem]] of Object.entries(typed)) {
    await waitFor(() =>
      expect(screen.getByLabelText(label)).toHaveAccessibleDescription(new RegExp(problem)),
    );
  }
  expect(sent(calls, SAVE)).toEqual([]);
});
