import { createClock, hasDemoData } from '@workation/api/platform';
import { startTestServer } from '@workation/api/testing/test-server';
import { demoAreas } from './areas';
import { keepMail } from './mailbox/mailbox';
import { seedDemoOnce } from './samples';
import { demoSecret } from './secret';

const sweptAt = [];
let server;

beforeAll(async () => {
  const clock = createClock();
  const witness = {
    name: 'witness',
    sweeps: { note: async () => void sweptAt.push(clock.today()) },
  };
  // Every test server has the stand-ins already.
  const areas = demoAreas(clock).filter(({ name }) => name !== 'stand-ins');
  server = await startTestServer({ clock, extraAreas: [...areas, witness] });
});
afterAll(() => server.stop());

const moveClock = (now) => server.anonymous.call('PUT /demo/clock', { body: { now } });

test('the seed happens whole or not at all, and once between two processes', async () => {
  const { services, pool } = server;
  const addMember = ({ db }) =>
    db
      .transaction()
      .execute((trx) =>
        trx.insertInto('members').values({ name: '데모', createdAt: new Date() }).execute(),
      );
  const seedWith = (...seeds) => seedDemoOnce(services, pool, seeds);
  const members = () => services.db.selectFrom('members').select('id').execute();

  await expect(seedWith(addMember, () => Promise.reject(new Error('cut')))).rejects.toThrow('cut');
  expect([await members(), await hasDemoData(services.db)]).toEqual([[], false]);
  await Promise.all([seedWith(addMember), seedWith(addMember)]);
  await seedWith(addMember);
  expect(await members()).toHaveLength(1);
});

test('the generated secret is kept', async () => {
  const secret = await demoSecret(server.services.db);
  expect(secret.length).toBeGreaterThanOrEqual(32);
  expect(await demoSecret(server.services.db)).toBe(secret);
});

test('the mailbox lists one address newest first, and shows markup as text', async () => {
  const { db, clock } = server.services;
  const link = `${server.url}/verify?token=1`;
  await keepMail(db, clock, { to: 'a+tag@example.com', subject: '첫째', text: link });
  await keepMail(db, clock, { to: 'b@example.com', subject: '남의 것', text: '' });
  await keepMail(db, clock, { to: 'A+tag@example.com', subject: '<b>둘째</b>', text: '<script>' });

  expect(await server.anonymous.ok('GET /demo/mail.json?to=A+tag@example.com')).toEqual([
    { subject: '<b>둘째</b>', text: '<script>' },
    { subject: '첫째', text: link },
  ]);
  const page = await server.anonymous.ok('GET /demo/mail');
  expect(page).toContain(`<a href="${link}">`);
  expect(page).not.toMatch(/<b>|<script>/);
});

test('moving the clock runs what fell due, and null returns to real time', async () => {
  await moveClock('2031-05-01T23:30:00Z');
  expect(sweptAt).toEqual(['2031-05-02']);
  expect((await moveClock('tomorrow')).status).toBe(400);
  const before = Date.now();
  const now = Date.parse((await moveClock(null)).body.now);
  expect(before <= now && now <= Date.now()).toBe(true);
});
