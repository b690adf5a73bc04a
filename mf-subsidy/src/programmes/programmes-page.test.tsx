import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { programme, sent } from '../samples.fixture';

const ESTIMATE = 'POST /api/subsidy/estimate';
const suggestion = {
  text: '1박을 더하면 200,000원 지원',
  startDate: '2027-03-15',
  endDate: '2027-03-19',
};

function estimate({ body }) {
  const eligible = body.endDate === suggestion.endDate;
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

test('the calculator says why a stay fails, and takes up the suggested dates', async () => {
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

test('each programme shows what is left of its budget', async () => {
  await show([programme, { ...programme, code: 'spent', name: '끝난 사업', remaining: 10_000 }]);
  expect(await screen.findByText('700,000원')).toBeVisible();
  expect(screen.getByText('끝난 사업', { selector: 'h2' }).parentElement).toHaveTextContent(
    '예산 소진',
  );
});
