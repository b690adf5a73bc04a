import { screen } from '@testing-library/react';
import { renderExtension } from '@workation/shared/testing/render-extension';
import { refusal } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { programme, rule } from '../samples.fixture';

const ENDED = { ...programme, code: 'ended', rule: { ...rule, validTo: '2026-12-31' } };
const SHORT = { ...programme, code: 'short', remaining: 249_999 };

const show = (reply) =>
  renderExtension(routes, 'mf-packages.home-subsidies', {
    replies: { 'GET /api/subsidy/programmes': reply },
  });

test('only a programme that can still pay is listed', async () => {
  await show([ENDED, programme, SHORT]);
  expect(await screen.findByRole('listitem')).toHaveTextContent(
    /제주 바우처.*2박이면 1인 최대 250,000원.*남은 예산 700,000원/,
  );
});

test.each([
  ['지금은 접수 중인 지원사업이 없습니다.', [ENDED, SHORT]],
  ['지원사업을 불러오지 못했습니다.', refusal('COMMON-0007')],
])('with nothing to list it says "%s"', async (words, reply) => {
  await show(reply);
  expect(await screen.findByText(words)).toBeVisible();
});
