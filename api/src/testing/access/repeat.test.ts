import { randomUUID } from 'node:crypto';
import { operations } from '@workation/shared/contracts/operations';
import { allowedBy, castRow, rows, startServerForRows } from './rows.fixture';
import { readStored } from './stored.fixture';

let server;
beforeAll(async () => (server = await startServerForRows()));
afterAll(() => server.stop());

const writes = rows.filter(([name]) => !name.startsWith('GET '));

async function prepare(name, row) {
  const { clients, arrange } = await castRow(server, row);
  const [caller] = allowedBy(row);
  const request = await arrange(caller);
  const headers = { ...request.headers, 'idempotency-key': randomUUID() };
  return () => clients[caller].call(name, { ...request, headers });
}

const outcome = ({ status, body }) => `${status} ${body?.errorCode ?? ''}`;

test.each(writes)('%s, sent again after a lost reply', async (name, row) => {
  const send = await prepare(name, row);
  const first = await send();
  const stored = await readStored(server);
  const second = await send();
  const actual = { outcome: outcome(second), stored: await readStored(server) };

  expect(first.status).toBe(row.status ?? 200);
  if (row.repeats) {
    // An exemption has to be needed, and to say why.
    expect(actual).not.toEqual({ outcome: outcome(first), stored });
    expect(row.repeats).toMatch(/\w+ \w+/);
    expect(operations[name].once).toBeUndefined();
  } else {
    expect(actual).toEqual({ outcome: outcome(first), stored });
    if (operations[name].once) expect(second.body).toEqual(first.body);
  }
});

test.each(writes.filter(([name]) => operations[name].once))(
  '%s, sent three times at once',
  async (name, row) => {
    const send = await prepare(name, row);
    const [first, ...twins] = await Promise.all([send(), send(), send()]);

    expect(first.status).toBe(row.status ?? 200);
    for (const twin of twins) expect(twin.body).toEqual(first.body);
  },
);
