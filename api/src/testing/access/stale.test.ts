import { operations } from '@workation/shared/contracts/operations';
import { allowedBy, castRow, rows, startServerForRows } from './rows.fixture';
import { readStored } from './stored.fixture';

let server;
beforeAll(async () => (server = await startServerForRows()));
afterAll(() => server.stop());

/** A write for staff alone that changes a record, which a POST with no id in its path does not. */
const staffEdits = rows.filter(
  ([name]) => Array.isArray(operations[name].access) && !/^GET |^POST [^{]+$/.test(name),
);

function withVersion(name, request, version, field = 'version') {
  const part = ['body', 'form', 'query'].find((one) => operations[name][one]);
  return version === undefined
    ? request
    : { ...request, [part]: { ...request[part], [field]: version } };
}

test('every staff edit has a stale case, or says why it needs none', () => {
  const isCovered = ({ stale }) => typeof stale === 'function' || /\w+ \w+/.test(stale ?? '');
  expect(staffEdits.filter(([, row]) => !isCovered(row)).map(([name]) => name)).toEqual([]);
});

const cases = rows.filter(([, { stale }]) => typeof stale === 'function');

for (const [name, row] of cases) {
  test(`${name}, sent from a stale screen`, async () => {
    const { clients, cast, arrange } = await castRow(server, row);
    const [caller] = allowedBy(row);
    const request = await arrange(caller);
    const seen = await row.stale(cast(caller), request);
    const send = (version) =>
      clients[caller].call(name, withVersion(name, request, version, row.versionField));
    const stored = await readStored(server);

    const refusal = await send(seen);
    expect(refusal).toMatchObject({ status: 409, body: { message: expect.any(String) } });
    expect(await readStored(server)).toEqual(stored);
    if (seen === undefined) return;

    const { version } = refusal.body.details;
    expect(version).toEqual(expect.any(Number));
    expect((await send(version)).status).toBe(row.status ?? 200);
  });
}
