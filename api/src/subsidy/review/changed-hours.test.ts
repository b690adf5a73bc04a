import { TEST_NOW, startTestServer } from '../../testing/test-server';
import {
  CHECK_OUT,
  attend,
  claimFor,
  createTeam,
  decide,
  file,
  lastAudited,
  readSeat,
  refusalOf,
  undoLastScan,
  upload,
} from '../subsidy.fixture';

let server;
beforeAll(async () => {
  server = await startTestServer();
});
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

const shown = async ({ officer }, { params }) => {
  const { claim } = await officer.ok('GET /api/console/subsidy/claims/{id}', { params });
  const { content } = await officer.ok('GET /api/console/subsidy/claims');
  expect(content[0].entitled).toBe(claim.entitled);
  return [claim.requested, claim.entitled];
};

test('a scan undone after filing is shown, and no more than the rule gives is approved', async () => {
  const booked = await createTeam(server);
  const { programme, seat } = booked;
  const claim = await claimFor(server, seat);
  const approve = (body) => decide(programme, claim, { decision: 'approve', ...body });
  expect(await shown(programme, claim)).toEqual([150_000, 150_000]);
  await undoLastScan(server, booked);
  expect(await shown(programme, claim)).toEqual([150_000, 100_000]);

  const unseen = await approve({ amount: 90_000, note: '감액', expectedEntitled: 150_000 });
  expect(unseen.body).toMatchObject({
    errorCode: 'SUBSIDY-0007',
    message: expect.stringContaining('150,000원에서 100,000원으로'),
  });
  expect(refusalOf(await approve())).toEqual([409, 'SUBSIDY-0048']);
  expect(refusalOf(await approve({ amount: 100_001, note: '감액' }))).toEqual([
    409,
    'SUBSIDY-0048',
  ]);
  await approve({ amount: 100_000, note: '근무 미달', expectedEntitled: 100_000 });
  expect((await readSeat(seat)).claim.approved).toBe(100_000);
  expect(await lastAudited(server)).toBe(
    '상태: 심사중 → 승인 · 승인 금액: 없음 → 100,000원 · 근무 미달',
  );
});

test('a scan undone after approval stops the payment, until the claim is filed again', async () => {
  const booked = await createTeam(server);
  const { programme, seat } = booked;
  const claim = await claimFor(server, seat);
  const payments = () => programme.officer.ok('GET /api/console/subsidy/payments');
  await decide(programme, claim, { decision: 'approve' });
  expect(await payments()).toContain('가상은행');
  await undoLastScan(server, booked);
  expect(await payments()).not.toContain('가상은행');
  expect(refusalOf(await decide(programme, claim, { decision: 'pay' }))).toEqual([
    409,
    'SUBSIDY-0048',
  ]);

  await decide(programme, claim, { decision: 'ask', note: '다시 청구해 주세요.' });
  await file(seat);
  await decide(programme, claim, { decision: 'approve' });
  expect(await payments()).toContain(',100000');
});

test('hours that are added after filing are shown too, and can be claimed once sent back', async () => {
  const { programme, seat } = await createTeam(server);
  await attend(server, seat, ['2027-03-23']);
  await upload(seat);
  await server.travelTo(CHECK_OUT);
  expect(refusalOf(await file(seat, { expectedAmount: 150_000 }))).toEqual([409, 'SUBSIDY-0007']);
  await file(seat, { expectedAmount: 100_000 });
  const claim = { params: { id: (await readSeat(seat)).claim.id } };
  await attend(server, seat, ['2027-03-24']);
  expect(await shown(programme, claim)).toEqual([100_000, 150_000]);
  const unseen = await decide(programme, claim, { decision: 'approve', expectedEntitled: 100_000 });
  expect(refusalOf(unseen)).toEqual([409, 'SUBSIDY-0007']);

  await decide(programme, claim, { decision: 'ask', note: '다시 청구해 주세요.' });
  await file(seat);
  expect(await shown(programme, claim)).toEqual([150_000, 150_000]);
});
