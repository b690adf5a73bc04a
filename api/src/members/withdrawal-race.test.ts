import { requestBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { createTeam, invite } from '../subsidy/subsidy.fixture';
import { invitationToken } from '../subsidy/teams/invitations';
import { startTestServer } from '../testing/test-server';

const ROUNDS = 6;
/** These say who once did or earned something, or are written by the withdrawal itself. */
const HISTORY = [
  'booking_earners',
  'checkins',
  'office_scans',
  'past_nights',
  'payments',
  'retained_guests',
  'statements',
];

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const withdraw = (member) => member.call('DELETE /api/member/profile/withdraw');

/** Each makes what is needed, and gives the call that adds a row to the table that it is named after. */
const ACTS = {
  async bookings(member) {
    const pkg = await createPackage(server);
    return () => requestBooking(member, pkg);
  },
  async inquiries(member) {
    const [{ id: categoryId }] = await member.ok('GET /api/category');
    const form = { categoryId, questionTitle: '제목', questionContent: '내용' };
    return () => member.call('POST /api/qna', { form });
  },
  async subsidy_people(member) {
    const { id } = await invite(await createTeam(server), { name: '동료', email: member.email });
    const body = {
      token: invitationToken(server.services, id),
      employerRegion: '서울',
      consent: true,
    };
    return () => member.call('POST /api/subsidy/invitation', { body });
  },
};

test.each(Object.keys(ACTS))(
  'a withdrawal that races a write leaves nothing in %s',
  async (table) => {
    for (let round = 0; round < ROUNDS; round++) {
      const member = await server.member();
      const act = await ACTS[table](member);
      const calls = [() => withdraw(member), act];
      const replies = await Promise.all(
        (round % 2 ? calls : calls.toReversed()).map((call) => call()),
      );

      expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
      expect(replies.map(({ status }) => status)).toContain(200);
      const { rows } = await server.pool.query(
        `select from ${table} join members on members.id = member_id
      where member_id = $1 and withdrawn_at is not null`,
        [member.id],
      );
      expect(rows).toEqual([]);
    }
  },
);

test('every table that holds something of a member’s refuses one who has withdrawn', async () => {
  const { rows } = await server.pool.query(`
    select distinct conrelid::regclass::text as name from pg_constraint
    where confrelid = 'members'::regclass
      and conrelid not in (select tgrelid from pg_trigger where tgname = 'present_member')`);
  expect(rows.map(({ name }) => name).sort()).toEqual(HISTORY);
});
