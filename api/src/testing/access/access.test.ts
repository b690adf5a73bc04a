import { operations } from '@workation/shared/contracts/operations';
import { ACCESS_AREA, CALLERS, allowedBy, castRow, rows, startServerForRows } from './rows.fixture';

let server;
beforeAll(async () => (server = await startServerForRows()));
afterAll(() => server.stop());

const outcome = ({ status, body }) => `${status} ${body?.errorCode ?? ''} ${body?.message ?? ''}`;

if (!ACCESS_AREA) {
  test('every operation has exactly one row', () => {
    expect(rows.map(([name]) => name).sort()).toEqual(Object.keys(operations).sort());
  });

  test('the server handles every operation of the contract', () => {
    const unhandled = Object.keys(operations).filter((name) => {
      const [method, path] = name.split(' ');
      return !server.app.hasRoute({ method, url: path.replace(/{(\w+)}/g, ':$1') });
    });
    expect(unhandled).toEqual([]);
  });
}

test.each(rows)('%s answers only the right people', async (name, row) => {
  const { clients, arrange } = await castRow(server, row);
  const allowed = allowedBy(row);
  const refused = CALLERS.filter((caller) => !allowed.includes(caller));
  const byToken = allowed.includes('token');
  const actual = {};
  const expected = {};
  expect(allowed).not.toHaveLength(0);

  const request = refused.length > 0 && (await arrange());
  for (const caller of refused) {
    actual[caller] = outcome(await clients[caller].call(name, request));
    const isUnknown = caller === 'anonymous' || byToken;
    expected[caller] = expect.stringMatching(isUnknown ? /^401 \w+-\d+/ : /^40[34] \w+-\d+/);
  }
  for (const caller of allowed) {
    actual[caller] = outcome(await clients[caller].call(name, await arrange(caller)));
    expected[caller] = expect.stringMatching(`^${row.status ?? 200} `);
  }
  expect(actual).toEqual(expected);
});

const forRoles = rows.filter(([name]) => Array.isArray(operations[name].access));

test('a suspended account has no call that needs a role', async () => {
  const { clients } = await castRow(server, {});
  const staff = [clients.host, clients.officer, clients.desk];
  for (const { id } of staff) {
    await clients.operator.ok('POST /api/console/members/{id}/suspension', {
      params: { id },
      body: { reason: '시험' },
    });
  }
  for (const [name] of forRoles) {
    const params = Object.fromEntries([...name.matchAll(/{(\w+)}/g)].map(([, key]) => [key, 1]));
    const codes = await Promise.all(
      staff.map(async (one) => (await one.call(name, { params })).body.errorCode),
    );
    expect([name, codes.filter((code) => !['MEMBER-0006', 'COMMON-0003'].includes(code))]).toEqual([
      name,
      [],
    ]);
  }
});
