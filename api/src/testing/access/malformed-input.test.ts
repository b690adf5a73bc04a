import { createHash } from 'node:crypto';
import { operations } from '@workation/shared/contracts/operations';
import fc from 'fast-check';
import { damagedRequests, unreadableBodies } from './damage.fixture';
import { allowedBy, castRow, rows, startServerForRows } from './rows.fixture';

const SEED = Number(process.env.FUZZ_SEED ?? 20270308);
const RUNS = Number(process.env.FUZZ_RUNS ?? 24);
/** CI runs this on both databases, which take a half of the cases each. */
const HALF = process.env.TEST_DATABASE_URL ? 1 : 0;

let server;
beforeAll(async () => (server = await startServerForRows()));
afterAll(() => server.stop());

function problemWith({ status, headers, body }) {
  if (status >= 500) return `${status} ${body?.errorCode}`;
  const isExplained = headers.get('Message') === body?.errorCode && /[가-힣]/.test(body.message);
  return status < 400 || isExplained ? null : `${status} without a code and a Korean message`;
}

// Each request starts as one that the access table knows to succeed, so it gets past the guards.
test.each(rows)('%s survives malformed input', async (name, row) => {
  const { clients, arrange } = await castRow(server, row);
  const caller = allowedBy(row).find((one) => one !== 'anonymous') ?? 'anonymous';
  const operation = operations[name];
  // Each call meets other values, and adding a call changes no other's.
  const seed = SEED + createHash('sha256').update(name).digest().readUInt16BE();
  const problems = [];
  const note = (reply, request) => {
    const problem = problemWith(reply);
    if (problem) problems.push(`${problem} for ${JSON.stringify(request).slice(0, 400)}`);
  };

  let valid = await arrange(caller);
  for (const rawBody of name.startsWith('GET') ? [] : unreadableBodies) {
    note(await clients[caller].call(name, { ...valid, rawBody }), rawBody);
  }
  const damages = fc.sample(damagedRequests(operation), { seed, numRuns: RUNS });
  for (const damage of damages.filter((_, index) => index % 2 === HALF)) {
    const request = damage(valid);
    if (!request) break;
    const reply = await clients[caller].call(name, request);
    note(reply, request);
    // A change that was accepted may have used up what was arranged.
    if (reply.status < 400 && !name.startsWith('GET')) valid = await arrange(caller);
  }
  expect(problems).toEqual([]);
});
