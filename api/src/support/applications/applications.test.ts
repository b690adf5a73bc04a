import { APPLICATION_CONSENT_VERSION } from '@workation/shared/rules/support';
import { startTestServer } from '../../testing/test-server';
import { APPLICATION } from '../support.fixture';

let server, operator;
beforeAll(async () => {
  server = await startTestServer({ env: { RATE_LIMIT: 'on' } });
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const send = (name, change) => server.anonymous.call(name, { body: { ...APPLICATION, ...change } });
const inbox = async (query) =>
  (await operator.ok('GET /api/console/applications', { query })).content;

test('an application reaches the inbox cleaned, with its consent, and staff are told', async () => {
  await send('POST /api/partner', { email: ' Partner@Example.com ', phone: '+82 10.1234.5678' });
  const [{ id, ...application }] = await inbox({ kind: 'PARTNER', status: '접수' });
  expect(application).toMatchObject({ email: 'partner@example.com', phone: '01012345678' });
  const stored = await server.services.db.selectFrom('applications').selectAll().execute();
  expect(stored).toMatchObject([{ consentVersion: APPLICATION_CONSENT_VERSION }]);
  expect((await server.mailTo('help@example.com')).subject).toContain('입점 문의');

  const body = { status: '상담중', memo: '전화함' };
  await operator.ok('PUT /api/console/applications/{id}', { params: { id }, body });
  expect(await inbox({ status: '접수' })).toEqual([]);
  expect(await inbox()).toMatchObject([body]);
});

test.each([
  [{ privacy: undefined }, /동의/],
  [{ phone: '1234' }, /전화번호/],
  [{ email: 'nobody' }, /이메일/],
  [{ teamSize: 0 }, /인원/],
])('%j is refused with its cause', async (change, cause) => {
  const { status, body } = await send('POST /api/partner', change);
  expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
});

test('one address may send ten in ten minutes', async () => {
  const statuses = [];
  while (statuses.length < 11) statuses.push((await send('POST /api/business')).status);
  expect(statuses).toEqual([...Array(10).fill(200), 429]);
});

test('applications are purged after the year that the consent names', async () => {
  await send('POST /api/partner');
  await server.travelTo('2028-03-07T10:00:00+09:00');
  expect(await inbox()).not.toEqual([]);
  await server.travelTo('2028-03-09T10:00:00+09:00');
  expect(await inbox()).toEqual([]);
});
