import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { createTestClient } from '../api/src/testing/test-client';
import { EXAMPLE_PROGRAMMES } from '../demo/src/samples/example-programmes';
import { addDays, dayInSeoul } from '../shared/src/rules/dates';
import { query } from './support/postgres.js';
import { startTopology } from './support/topology';
import { createTrader, openShop } from './support/trade';

const PROGRAMME = 'rush-programme';
/** Well over the healthy process's pool, so that the lock could fill it. */
const GUESTS = 24;
const WORKBOOK = new URL('../api/src/subsidy/roster/fixtures/named-range.xlsx', import.meta.url);

/** Each is a query for what does not add up. */
const BOOKS = {
  rooms: `select from room_nights where held <> (
    select coalesce(sum(quantity), 0) from booking_options join bookings on bookings.id = booking_id
    where option_id = room_nights.option_id and night >= start_date and night < end_date
      and status in ('승인대기', '결제대기', '결제완료'))`,
  ledger: `select from bookings where (status = '결제완료')::int * total_price <> (
    select coalesce(sum(amount), 0) from payments where booking_id = bookings.id and status = 'DONE')`,
  budget: `select from subsidy_programmes
    where committed > budget or committed <> (select sum(held) from subsidy_grants)`,
};

async function openProgramme(site, officer) {
  const [{ id }] = await query(
    site.settings.DATABASE_URL,
    `select id from members where email = 'guest0@example.com'`,
  );
  await site.operator.ok('PUT /api/console/members/{id}/role', {
    params: { id },
    body: { role: 'OFFICER' },
  });
  await query(site.settings.DATABASE_URL, `insert into subsidy_officers values ($1, '가상 재단')`, [
    id,
  ]);
  const { rule, budget } = EXAMPLE_PROGRAMMES.find(({ code }) => code === 'jeju-2025');
  const body = {
    code: PROGRAMME,
    name: '가상 지원사업',
    year: 2027,
    description: '',
    budget,
    rule,
  };
  await officer.ok('POST /api/console/subsidy/programmes', { body });
  return openShop(site.operator, {
    regType: 'GOVERNMENT',
    agency: '가상 재단',
    programmeCode: PROGRAMME,
  });
}

test('in a rush, a process is cut off and killed, one member hoards and one uploads a trap', async () => {
  const site = await startTopology({ API_CALLS_PER_MINUTE: '10000000' }, { throughLinks: true });
  const ask = (text) => query(site.settings.DATABASE_URL, text);
  let isOver = false;
  try {
    const members = [];
    while (members.length < GUESTS + 3) {
      members.push(await site.newMember(`guest${members.length}@example.com`));
      // They all come from one address here.
      await ask('delete from rate_limits');
    }
    const [officer, hoarder, uploader, ...guests] = members;
    const shop = await openProgramme(site, officer);
    const { insist, obtain } = createTrader({ operator: site.operator, shop });
    const request = (daysAhead, rooms = 1) => {
      const startDate = addDays(dayInSeoul(new Date()), daysAhead);
      const stay = {
        startDate,
        endDate: addDays(startDate, 3),
        headcount: Math.min(rooms * 2, 99),
      };
      const form = {
        ...stay,
        optionId: shop.optionId,
        optionQuantity: rooms,
        privacy: 'on',
        proxy: 'on',
      };
      const headers = { 'Idempotency-Key': randomUUID() };
      return ['POST /api/booking/{packageId}', { params: shop, form, headers }];
    };
    const team = await uploader.ok(...request(320, 2));

    const booked = [];
    const rush = guests.map(async (guest, index) => {
      for (let count = 0; !isOver; count++) {
        const { id, totalPrice } = await obtain(
          guest,
          ...request(5 + ((index * 12 + count) % 290)),
        );
        booked.push({ id, at: Date.now() });
        const params = { id };
        await insist(site.operator, 'POST /api/console/bookings/{id}/approve', { params });
        const deposit = {
          params,
          body: { amount: totalPrice },
          headers: { 'Idempotency-Key': `${id}` },
        };
        await obtain(site.operator, 'POST /api/console/bookings/{id}/deposit', deposit);
      }
    });
    const [doomed, healthy] = site.servers;
    const searches = [];
    const browsing = (async () => {
      for (const visitor = createTestClient(healthy.url); !isOver; await sleep(100)) {
        const began = Date.now();
        const { status } = await visitor.call('GET /api/package', {
          query: { destination: '강원' },
        });
        searches.push({ status, ms: Date.now() - began });
      }
    })();

    await expect.poll(() => booked.length).toBeGreaterThan(GUESTS * 2);
    await site.links[0].cutAfter(PROGRAMME);
    const cutAt = Date.now();
    await sleep(1000);
    await doomed.stop('SIGKILL');
    await sleep(1000);
    // Otherwise the cut has left no lock behind, and proves nothing.
    const orphans = await ask(
      `select from pg_stat_activity join pg_locks using (pid)
      where state = 'idle in transaction' and now() - state_change > '1 second'
        and relation = 'subsidy_programmes'::regclass and mode = 'RowShareLock'`,
    );
    expect(orphans.length).toBeGreaterThan(0);

    const files = [new File([await readFile(WORKBOOK)], '명단.xlsx')];
    const [roster, ...hoarded] = await Promise.all([
      obtain(uploader, 'POST /api/subsidy/bookings/{id}/roster', {
        params: { id: team.id },
        files,
      }),
      ...Array.from({ length: 12 }, (_, n) => insist(hoarder, ...request(325 + n * 3, 50))),
    ]);
    const resumed = () => booked.filter(({ at }) => at > cutAt + 2000);
    await expect.poll(() => resumed().length).toBeGreaterThan(GUESTS);
    isOver = true;
    await Promise.all([...rush, browsing]);

    const pause = (resumed()[0].at - cutAt) / 1000;
    const slowest = Math.max(...searches.map(({ ms }) => ms));
    console.log(
      `${booked.length} bookings, resumed after ${pause} s; ${searches.length} searches, slowest ${slowest} ms`,
    );
    expect(pause).toBeLessThan(30);
    expect(searches.filter(({ status }) => status !== 200)).toEqual([]);
    expect(roster.rows).toHaveLength(2);
    expect(hoarded.map(({ body }) => body.errorCode ?? 'booked').sort()).toEqual([
      ...Array(10).fill('SUBSIDY-0009'),
      ...Array(2).fill('booked'),
    ]);
    expect(await ask(`select id from bookings where status = '결제완료' order by id`)).toEqual(
      booked.map(({ id }) => ({ id })).sort((a, b) => a.id - b.id),
    );
    expect(await ask('select from bookings')).toHaveLength(booked.length + 3);
    for (const [name, text] of Object.entries(BOOKS)) expect(await ask(text), name).toEqual([]);

    // nginx has had to pass over the dead process for this, and would have logged the address.
    const passCode = '7'.repeat(40);
    for (let count = 0; count < 4; count++) await fetch(`${site.url}/qrcode/${passCode}`);
    expect(site.nginx.output()).not.toContain(passCode);
  } finally {
    isOver = true;
    await site.stop();
  }
});
