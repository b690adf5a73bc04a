import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineRoutes } from '@workation/shared/remote/define-routes';
import { choose } from '@workation/shared/testing/choose';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';

const AT = '2027-03-08T01:00:00Z';
const routes = defineRoutes('shell', [
  { path: '/console/releases', page: () => import('./releases-page') },
]);
const channel = { name: 'mf-qna', live: '4', rollbackTarget: '1', canary: null };

const published = (version, more) => ({
  version,
  publishedAt: AT,
  publishedBy: 'mf-qna 배포 토큰',
  wasLive: false,
  loadFailures: 0,
  crashes: 0,
  lastError: null,
  ...more,
});

const versions = [
  published('5'),
  published('4', { loadFailures: 1200, crashes: 3, lastError: { message: '<b>x</b>', at: AT } }),
  ...['3', '2', '1'].map((version) => published(version)),
];

const history = [
  {
    id: 1,
    name: 'mf-qna',
    action: 'freeze',
    version: '4',
    percent: null,
    actor: '운영자 #1',
    at: AT,
  },
];

async function open(replies, state) {
  const overview = { deployables: [{ ...channel, ...state, versions }], history };
  const { calls } = await renderRemote(routes, {
    path: '/console/releases',
    user: { userRole: 'OPERATOR' },
    replies: { 'GET /api/console/releases': overview, ...replies },
  });
  await screen.findByText('mf-qna', { selector: 'h2' });
  return () => calls.filter(({ name }) => name.startsWith('POST')).map(({ body }) => body);
}

const press = async (name) =>
  userEvent.click(await screen.findByRole('button', { name, hidden: true }));
const table = (name) => screen.getByLabelText(name, { selector: 'table' });
const rows = () => [...table('mf-qna 버전').tBodies[0].rows];

test('shows what is in service with its errors, and folds older versions away', async () => {
  await open();
  expect(rows()).toHaveLength(4);
  expect(rows()[1]).toHaveTextContent(/운영 중.*로드 실패 1,200건 · 화면 오류 3건.*<b>x<\/b>/);
  expect(rows()[3]).toHaveTextContent('되돌릴 버전');
  expect(table('배포 이력')).toHaveTextContent('freeze');
  await press('이전 버전 1개 더보기');
  expect(rows()).toHaveLength(5);
});

test("a refused promotion shows the gate's cause and remedy", async () => {
  const problems = [
    { release: 'mf-qna 5', cause: '호출이 없습니다.', remedy: 'API를 먼저 배포해 주세요.' },
  ];
  await open({
    'POST /api/console/releases/{name}/promote': refusal('RELEASE-0008', undefined, { problems }),
  });
  await press('mf-qna 5 반영');
  await press('반영');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'mf-qna 5: 호출이 없습니다. API를 먼저 배포해 주세요.',
  );
});

test('a promotion names the state that was on screen', async () => {
  const sent = await open(
    { 'POST /api/console/releases/{name}/promote': channel },
    { revision: 7 },
  );
  await press('mf-qna 5 반영');
  await press('반영');
  await screen.findByText(/반영했습니다/);
  expect(sent()).toMatchObject([{ version: '5', seen: 7 }]);
});

test('a rollback waits for confirmation, and names the version on screen', async () => {
  const sent = await open({ 'POST /api/console/releases/{name}/rollback': channel });
  await press('mf-qna 되돌리기');
  await press('취소');
  expect(sent()).toEqual([]);
  await press('mf-qna 되돌리기');
  await press('되돌리기');
  await screen.findByText('1 버전으로 되돌렸습니다.');
  expect(sent()).toMatchObject([{ from: '4' }]);
});

test('a canary can be widened and stopped', async () => {
  const sent = await open(
    {
      'POST /api/console/releases/{name}/canary': channel,
      'POST /api/console/releases/{name}/rollback': channel,
    },
    { canary: { version: '5', percent: 5 } },
  );
  await press('mf-qna 5 카나리');
  expect(screen.getByLabelText('먼저 보여 줄 방문자 비율').parentElement).toHaveTextContent(/^5%$/);
  await choose('먼저 보여 줄 방문자 비율', '25%');
  await press('다음');
  await press('적용');
  await press('mf-qna 카나리 중단');
  await press('중단');
  await screen.findByText('카나리를 중단했습니다.');
  expect(sent()).toMatchObject([{ version: '5', percent: 25 }, { from: '5' }]);
});

test('a preview link can be copied', async () => {
  const user = userEvent.setup();
  const url = 'http://localhost/releases/preview?token=signed';
  await open({ 'POST /api/console/releases/{name}/preview': { url, expiresAt: AT } });
  await press('mf-qna 5 미리보기');
  await user.click(await screen.findByRole('button', { name: '복사' }));
  expect(await navigator.clipboard.readText()).toBe(url);
});
