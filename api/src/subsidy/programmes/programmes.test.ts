import { seedProgrammes } from '../../../../demo/src/samples/seed-programmes';
import { startTestServer } from '../../testing/test-server';
import {
  STAY,
  createProgramme,
  createTeam,
  lastAudited,
  programmeInput,
  refusalOf,
} from '../subsidy.fixture';

let server;
beforeAll(async () => {
  server = await startTestServer();
  await seedProgrammes(server.services);
});
afterAll(() => server.stop());

const request = (programme, fields) => ({
  body: { programme, ...STAY, participants: 1, costs: { lodging: 9_000_000 }, ...fields },
});
const estimate = (...args) => server.anonymous.ok('POST /api/subsidy/estimate', request(...args));

describe('the estimate', () => {
  test("gives Jeju's published example: 300,000 for three nights", async () => {
    const costs = { flight: 100_000, lodging: 150_000, leisure: 50_000 };
    expect(await estimate('jeju-2025', { costs })).toMatchObject({
      eligible: true,
      amount: 300_000,
      reasons: [],
    });
  });

  test("has an example: next Monday's stay under the first programme listed", async () => {
    const [first] = await server.anonymous.ok('GET /api/subsidy/programmes');
    const { example } = await server.anonymous.ok('GET /api/subsidy/example');
    const { estimate: worked, ...body } = example;
    expect(body).toMatchObject({ programme: first.code, startDate: '2027-03-15' });
    expect(worked.amount).toBe(150_000);
    expect(worked).toEqual(await server.anonymous.ok('POST /api/subsidy/estimate', { body }));
  });

  // 22 March 2027 is a Monday, and 5 May is a Wednesday and a public holiday.
  test.each([
    ['jeju-2025', '03-22', '03-24', 100_000],
    ['jeju-2025', '03-22', '03-29', 250_000],
    ['jeju-2026', '03-22', '03-25', 150_000],
    ['jeju-2026', '03-22', '03-29', 300_000],
    ['busan-2024', '03-22', '03-29', 250_000],
    ['busan-2024', '03-22', '04-12', 500_000],
    ['busan-2024', '05-03', '05-07', 150_000],
    ['jeonnam-2025', '03-21', '03-24', 300_000],
  ])('%s from %s to %s pays %d', async (code, from, to, amount) => {
    const reply = await estimate(code, { startDate: `2027-${from}`, endDate: `2027-${to}` });
    expect(reply).toMatchObject({ eligible: true, amount, suggestion: null });
  });

  test.each([
    ['jeju-2026', '03-22', '03-24', '3박 이상', '1박을 더하면 150,000원 지원'],
    ['busan-2024', '03-24', '03-27', '평일 3박 이상', '2박을 더하면 150,000원 지원'],
    ['jeonnam-2025', '03-22', '03-26', '3박 이하', '1박을 줄이면 300,000원 지원'],
    ['jeonnam-2025', '03-26', '03-28', '주말', '3월 28일 (일)부터 2박으로 바꾸면 200,000원 지원'],
  ])('%s from %s to %s says why not, and what would', async (code, from, to, reason, text) => {
    const reply = await estimate(code, { startDate: `2027-${from}`, endDate: `2027-${to}` });
    expect(reply).toMatchObject({
      eligible: false,
      amount: 0,
      reasons: [expect.stringContaining(reason)],
      suggestion: { text },
    });
  });

  test.each([
    [0, 80_000, '1박을 더하면 80,000원 지원'],
    [15_000, 65_000, '1박을 더하면 65,000원 지원'],
    [40_000, 40_000, '1박을 더하면 40,000원 지원'],
  ])(
    'with %d of 40,000 for the office, a second night costs %d',
    async (officeCost, lodging, text) => {
      const night = { endDate: '2027-03-23', costs: { lodging: 40_000 }, officeCost };
      expect((await estimate('jeju-2025', night)).suggestion).toMatchObject({ lodging, text });
    },
  );

  test('has its example under a programme that can still pay', async () => {
    await createProgramme(server, { year: 2099, budget: 100_000 });
    await createProgramme(server, { year: 2098, rule: { validTo: '2027-01-31' } });
    const { example } = await server.anonymous.ok('GET /api/subsidy/example');
    expect(example).toMatchObject({ programme: 'busan-2024', estimate: { eligible: true } });
  });

  test('splits a shared room among its participants', async () => {
    const shared = { participants: 3, costs: { lodging: 400_000, flight: 900_000 } };
    const { amount, items } = await estimate('jeju-2025', shared);
    expect([amount, items]).toEqual([700_000, { lodging: 400_000, flight: 300_000, leisure: 0 }]);
  });

  test('turns down an excluded employer region, with no other dates to suggest', async () => {
    const reply = await estimate('jeju-2025', { employerRegion: '제주특별자치도' });
    expect(reply).toMatchObject({ eligible: false, amount: 0, suggestion: null });
  });

  test("keeps to a programme's valid dates, both included", async () => {
    const { code } = await createProgramme(server, {
      rule: { validFrom: STAY.startDate, validTo: STAY.endDate },
    });
    expect((await estimate(code)).eligible).toBe(true);
    expect((await estimate(code, { startDate: '2027-03-21' })).reasons).toEqual([
      expect.stringContaining('2027-03-22부터'),
    ]);
    expect((await estimate(code, { endDate: '2027-03-26' })).reasons).toEqual([
      expect.stringContaining('2027-03-25까지'),
    ]);
  });

  test.each([
    [{ programme: 'nowhere' }, 404, 'SUBSIDY-0001'],
    [{ endDate: STAY.startDate }, 400, 'SUBSIDY-0002'],
    [{ endDate: '2099-01-01' }, 400, 'COMMON-0002'],
    [{ startDate: '2027-02-30' }, 400, 'COMMON-0010'],
    [{ officeCost: 9_000_001 }, 400, 'COMMON-0002'],
    [{ participants: 0 }, 400, 'COMMON-0002'],
    [{ costs: { lodging: -1 } }, 400, 'COMMON-0002'],
    [{ costs: { flight: 0.5 } }, 400, 'COMMON-0002'],
  ])('refuses %j', async (fields, ...refusal) => {
    const reply = await server.anonymous.call(
      'POST /api/subsidy/estimate',
      request('jeju-2025', fields),
    );
    expect(refusalOf(reply)).toEqual(refusal);
  });
});

describe('an officer', () => {
  const edit = ({ officer, code }, fields) =>
    officer.call('PUT /api/console/subsidy/programmes/{code}', {
      params: { code },
      body: { ...programmeInput(fields), version: 1 },
    });

  test("sees nothing until an operator names their agency, and then only that agency's", async () => {
    const [officer, operator] = [await server.member('OFFICER'), await server.member('OPERATOR')];
    const list = () => officer.call('GET /api/console/subsidy/programmes');
    expect(refusalOf(await list())).toEqual([403, 'SUBSIDY-0005']);

    await operator.ok('PUT /api/console/subsidy/officers/{id}', {
      params: { id: officer.id },
      body: { agency: '남도물빛 관광재단' },
    });
    expect((await list()).body.programmes.map(({ code }) => code)).toEqual(['jeonnam-2025']);
    expect(await lastAudited(server)).toBe('소속 기관: 없음 → 남도물빛 관광재단');
  });

  test('changes estimates at once, and cannot overwrite an edit that they have not seen', async () => {
    const programme = await createProgramme(server);
    expect((await edit(programme, { rule: { perNight: 10_000 } })).status).toBe(200);
    expect(await lastAudited(server)).toBe('1박 지원 한도: 50,000원 → 10,000원');
    const stale = await edit(programme, { rule: { perNight: 1 } });
    expect(refusalOf(stale)).toEqual([409, 'SUBSIDY-0007']);
    expect(stale.body.message).toContain('(1박 지원 한도: 10,000원)');
    expect((await estimate(programme.code)).amount).toBe(30_000);
  });

  test('cannot cut the budget below what is reserved, nor save a rule that no stay could meet', async () => {
    const { programme } = await createTeam(server, { participants: 1 });
    expect(refusalOf(await edit(programme, { budget: 299_999 }))).toEqual([409, 'SUBSIDY-0008']);
    const impossible = await edit(programme, { rule: { minNights: 3, maxNights: 2 } });
    expect(impossible.body.details.field).toBe('rule.maxNights');
  });

  test('cannot take a code that is in use', async () => {
    const { officer } = await createProgramme(server);
    const body = { code: 'jeju-2025', ...programmeInput() };
    const reply = await officer.call('POST /api/console/subsidy/programmes', { body });
    expect(refusalOf(reply)).toEqual([409, 'SUBSIDY-0006']);
  });
});
