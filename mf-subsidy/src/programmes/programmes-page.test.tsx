import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { programme, sent } from '../samples.fixture';

const ESTIMATE = 'POST /api/subsidy/estimate';
const suggestion = {
  text: '1박을 더하면 200,000원 지원',
  startDate: '2027-03-15',
  endDate: '2027-03-19',
  lodging: 320_000,
};

function estimate({ body }) {
  const eligible = body.endDate === suggestion.endDate && body.costs.lodging === suggestion.lodging;
  const amount = eligible ? 200_000 : 0;
  return {
    eligible,
    amount,
    programme,
    items: { lodging: amount, flight: 0, leisure: 0 },
    reasons: eligible ? [] : ['4박 이상 머물러야 합니다.'],
    suggestion: eligible ? null : suggestion,
  };
}

const body = {
  programme: programme.code,
  startDate: '2027-03-15',
  endDate: '2027-03-18',
  participants: 1,
  costs: { lodging: 240_000, flight: 0, leisure: 0 },
};

const show = (programmes) =>
  renderRemote(routes, {
    path: '/subsidy',
    user: null,
    replies: {
      'GET /api/subsidy/programmes': programmes,
      'GET /api/subsidy/example': { example: { ...body, estimate: estimate({ body }) } },
      [ESTIMATE]: estimate,
    },
  });

test('the calculator says why a stay fails, and takes up the suggested dates and their cost', async () => {
  await show([programme]);
  expect(await screen.findByText('4박 이상 머물러야 합니다.')).toBeVisible();
  await userEvent.click(screen.getByText(suggestion.text, { selector: 'button' }));
  expect(await screen.findByText('예상 지원금')).toHaveTextContent('200,000원');
  expect(screen.getByLabelText('체크아웃')).toHaveValue(suggestion.endDate);
});

test('the calculator opens on its worked example, with no further call', async () => {
  const { calls } = await show([programme]);
  expect(await screen.findByText('4박 이상 머물러야 합니다.')).toBeVisible();
  expect(screen.getByLabelText('숙박·오피스 비용')).toHaveValue('240,000');
  expect(sent(calls, ESTIMATE)).toHaveLength(0);
});

test('a sum that cannot be read is named, and not sent', async () => {
  const { calls } = await show([programme]);
  await userEvent.type(await screen.findByLabelText('항공료'), '만');
  await screen.findByText(/원 단위 숫자/);
  expect(screen.getByLabelText('항공료')).toHaveAccessibleDescription(/원 단위 숫자/);
  expect(sent(calls, ESTIMATE)).toHaveLength(0);
});

test('the office pass is sent as the part of the cost that does not grow', async () => {
  const { calls } = await show([programme]);
  await userEvent.click(await screen.findByLabelText('그중 오피스 이용권'));
  await userEvent.paste('30,000');
  await waitFor(() => expect(sent(calls, ESTIMATE)).toMatchObject([{ officeCost: 30_000 }]));
  await userEvent.paste(',000');
  expect(await screen.findByText(/비용을 넘지 않는 금액/)).toBeVisible();
  expect(sent(calls, ESTIMATE)).toHaveLength(1);
});

test('each programme shows what is left of its budget', async () => {
  await show([
    programme,
    { ...programme, code: 'low', name: '빠듯한 사업', remaining: 100_000 },
    { ...programme, code: 'spent', name: '끝난 사업', remaining: 0 },
  ]);
  expect(await screen.findByText('700,000원')).toBeVisible();
  const heading = (name) => screen.getByText(name, { selector: 'h2' }).parentElement;
  expect(heading(programme.name)).toHaveTextContent('접수 중');
  expect(heading('빠듯한 사업')).toHaveTextContent('예산 부족');
  expect(heading('끝난 사업')).toHaveTextContent('예산 소진');
  expect(screen.getAllByText(/2박이면 1인당 250,000원까지/)).toHaveLength(3);
});
