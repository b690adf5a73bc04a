import { sql } from 'kysely';
import { changeBooking } from '../bookings/changes/changes.fixture';
import { STANDARD_POLICY } from '../bookings/refund-policy/standard-policy';
import { setWeekendPrice } from '../catalog/packages.fixture';
import { goodwill, refundsOf } from '../payments/payments.fixture';
import { migrate } from '../platform';
import { startTestServer } from '../testing/test-server';
import { MONDAY, statementsOf } from './settlement.fixture';

const SINCE_RATES = ['0230', '0251', '0330', '0410', '0710', '1000'];
const RULE = JSON.stringify({
  graceHours: 24,
  tiers: STANDARD_POLICY.tiers,
  nights: ['offPeakWeekday', 'offPeakWeekend'],
});

/** As the first release stored them: booking 1 is over, and 2 is for a Thursday and a Friday. */
const FIRST_FORMAT = `
insert into members (id, name, role, created_at)
values (901, '손님', 'MEMBER', now()), (902, '호스트', 'HOST', now()), (903, '운영자', 'OPERATOR', now());
insert into packages (id, host_id, status, name, region, created_at, updated_at)
values (1, 902, 'PUBLISHED', '옛 패키지', '강원', now(), now());
insert into businesses (id, package_id, category, name) values (1, 1, 'ACCOMMODATION', '호텔');
insert into options (id, business_id, name, price, capacity, default_rooms) values (1, 1, '더블', 120000, 2, 3);
insert into room_nights values (1, '2027-03-25', 3, 1), (1, '2027-03-26', 3, 1);
insert into bookings (id, member_id, host_id, package_id, package_name, reg_type, status, start_date,
  end_date, headcount, subtotal, surcharge, total_price, consents, refund_rule, qr_code, paid_at, created_at)
select id, 901, 902, 1, '옛 패키지', 'PRIVATE', status, start_date, start_date + 2, 2, 200000, 0, 200000,
  '[]', '${RULE}', id, '2027-02-01', '2027-02-01'
from (values (1, '이용완료', date '2027-03-04'), (2, '결제완료', date '2027-03-25')) stay (id, status, start_date);
insert into booking_options (booking_id, option_id, product_name, name, product_category, price, quantity, amount)
select id, 1, '호텔', '더블', 'ACCOMMODATION', 100000, 1, 200000 from bookings;
insert into payments (booking_id, method, status, amount, applied, request_key, recorded_by, updated_at)
select id, 'TRANSFER', 'DONE', 200000, true, 'key', 903, paid_at from bookings;`;

let server;
beforeAll(async () => {
  server = await startTestServer({
    async store(db, areas) {
      const earlier = areas.map(({ migrations = {} }) => ({
        migrations: Object.fromEntries(
          Object.entries(migrations).filter(([name]) => !SINCE_RATES.includes(name.slice(0, 4))),
        ),
      }));
      await migrate(db, earlier);
      await sql.raw(FIRST_FORMAT).execute(db);
    },
  });
});
afterAll(() => server.stop());

test('a booking of the first release keeps its total and refund, can change, and pays no commission', async () => {
  const [member, host, operator] = await Promise.all([901, 902, 903].map(server.logIn));
  const params = { id: 2 };
  const read = () => member.ok('GET /api/booking/{id}', { params });
  await setWeekendPrice(host, { id: 1 }, 150_000);
  expect(await read()).toMatchObject({ totalPrice: 200_000, lines: [{ price: 100_000 }] });
  const { steps } = await member.ok('GET /api/booking/{id}/refund', { params });
  expect(steps.map(({ refundAmount }) => refundAmount)).toEqual([200_000, 170_000, 150_000]);

  const later = { startDate: '2027-03-26', endDate: '2027-03-28' };
  const change = await changeBooking({ member, host, params, read }, later, operator);
  expect(change).toMatchObject({ total: 250_000, due: 50_000 });
  await goodwill(operator, { params: { id: 1 } }, 10_000);
  expect(await refundsOf(server, 1)).toMatchObject([{ amount: 10_000 }]);

  await server.travelTo(MONDAY);
  expect(await statementsOf(host)).toMatchObject([
    { payable: 250_000, lines: [{ bookingId: 2, commission: 0 }] },
  ]);
  expect(await operator.ok('GET /api/console/reconciliation')).toMatchObject({
    ...{ moneyIn: 450_000, refundsOwed: 10_000, owedToHosts: 250_000 },
    ...{ beforeSettlement: 190_000, difference: 0 },
  });
});
