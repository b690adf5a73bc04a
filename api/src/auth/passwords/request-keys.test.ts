import { randomUUID } from 'node:crypto';
import { operations } from '@workation/shared/contracts/operations';
import { castRow, rows, startServerForRows } from '../../testing/access/rows.fixture';
import { PASSWORD, outcome, withPassword } from '../accounts.fixture';

let server;
beforeAll(async () => (server = await startServerForRows()));
afterAll(() => server.stop());

const secretsOf = (name) =>
  Object.keys(operations[name].body?.shape ?? {}).filter((field) => /pwd|password/i.test(field));
const keyed = () => ({ 'idempotency-key': randomUUID() });

// Were a password part of the digest, another one under the same key would be refused as other input.
test.each(rows.filter(([name]) => operations[name].once && secretsOf(name).length > 0))(
  'the digest that %s keeps says nothing of a password',
  async (name, row) => {
    const { clients, arrange } = await castRow(server, row);
    const [{ body }, headers] = [await arrange('member'), keyed()];
    await clients.member.ok(name, { body, headers });
    const others = Object.fromEntries(secretsOf(name).map((field) => [field, `other ${field}`]));
    const again = await clients.member.call(name, { body: { ...body, ...others }, headers });
    expect(again.status).toBe(200);
  },
);

test('a wrong current password is counted under a key too, and once for each key', async () => {
  const member = await withPassword(server, await server.member());
  const body = { currentPassword: 'a wrong guess', newPassword: `new ${PASSWORD}` };
  const repeated = keyed();
  for (const headers of [repeated, repeated, keyed()]) {
    const reply = await member.call('PUT /api/member/profile/password', { body, headers });
    expect(outcome(reply)[1]).toBe('AUTH-1002');
  }
  const stored = server.services.db.selectFrom('passwords').where('memberId', '=', member.id);
  expect(await stored.select('failures').execute()).toEqual([{ failures: 2 }]);
});
