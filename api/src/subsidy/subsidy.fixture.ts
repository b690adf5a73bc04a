import { randomUUID } from 'node:crypto';
import { EXAMPLE_PROGRAMMES } from '../../../demo/src/samples/example-programmes';
import { createBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { recordOfficeScan } from '../checkins';
import { assignAgency } from './programmes/agency';
import { invitationToken } from './teams/invitations';

/** Monday to Thursday. Office hours are due on the 23rd and the 24th, and claims by 1 April. */
export const STAY = { startDate: '2027-03-22', endDate: '2027-03-25' };
export const CHECK_OUT = '2027-03-25T12:00:00+09:00';
export const AFTER_DEADLINE = '2027-04-02T00:00:00+09:00';
export const ACCOUNT = { bank: '가상은행', number: '012-345-678901', holder: '시험 회원' };

export const exampleRule = (code) => EXAMPLE_PROGRAMMES.find((row) => row.code === code).rule;

export const programmeInput = ({ rule, ...fields } = {}) => ({
  name: '시험 지원사업',
  year: 2027,
  description: '',
  budget: 10_000_000,
  ...fields,
  rule: { ...exampleRule('jeju-2025'), ...rule },
});

/** A programme under Jeju's 2025 rule, in a new agency of its own. */
export async function createProgramme(server, { officer, ...fields } = {}) {
  officer ??= await server.member('OFFICER');
  const code = randomUUID();
  await assignAgency(server.services.db, officer.id, `기관 ${code}`);
  await officer.ok('POST /api/console/subsidy/programmes', {
    body: { code, ...programmeInput(fields) },
  });
  const read = async () => (await officer.ok('GET /api/console/subsidy/programmes')).programmes[0];
  return { code, officer, read };
}

export async function subsidisedPackage(server, programme, fields) {
  const host = await server.member('HOST');
  const government = { regType: 'GOVERNMENT', agency: '시험 기관', programmeCode: programme.code };
  return { host, pkg: await createPackage(server, { hostId: host.id, ...government, ...fields }) };
}

/** One room at 100,000 a night, paid, with the booker as the only participant so far. */
export async function createTeam(server, { programme, ...fields } = {}) {
  programme ??= await createProgramme(server);
  const offer = await subsidisedPackage(server, programme);
  const booked = await createBooking(server, { ...offer, ...STAY, ...fields });
  const { member, params } = booked;
  const readTeam = async () => (await member.ok('GET /api/subsidy/bookings/{id}', { params })).team;
  const team = await readTeam();
  const seat = { member, params: { id: team.people[0]?.id } };
  return { ...booked, programme, team, readTeam, seat };
}

export async function invite({ member, params, readTeam }, person) {
  await member.ok('POST /api/subsidy/bookings/{id}/people', { params, body: { people: [person] } });
  return (await readTeam()).people.find(({ name }) => name === person.name);
}

/** Invites a member, who accepts. */
export async function join(server, team, member) {
  member ??= await server.member();
  const { id } = await invite(team, { name: `동료 ${member.id}`, email: member.email });
  const token = invitationToken(server.services, id);
  await member.ok('POST /api/subsidy/invitation', {
    body: { token, employerRegion: '서울', consent: true },
  });
  return { member, params: { id } };
}

export const readSeat = ({ member, params }) =>
  member.ok('GET /api/subsidy/participations/{id}', { params });

export async function upload(seat, kind = '재직증명서', name = '서류.pdf') {
  await seat.member.ok('POST /api/subsidy/participations/{id}/documents', {
    params: seat.params,
    form: { kind },
    files: [new File([`%PDF ${kind}`], name)],
  });
  return (await readSeat(seat)).documents.at(-1);
}

/** Five hours at the office on each of these days. */
export async function attend({ services }, { params }, days = ['2027-03-23', '2027-03-24']) {
  const { passId } = await services.db
    .selectFrom('subsidyPeople')
    .select('passId')
    .where('id', '=', params.id)
    .executeTakeFirstOrThrow();
  for (const day of days) {
    for (const [div, time] of Object.entries({ I: '09:00', O: '14:00' })) {
      await recordOfficeScan(services, services.db, {
        passId,
        div,
        at: new Date(`${day}T${time}+09:00`),
      });
    }
  }
}

/** The host takes back the newest scan, which is the last day's scan out. */
export async function undoLastScan({ services }, { host }) {
  const scans = services.db.selectFrom('officeScans').select('id').orderBy('id', 'desc');
  await host.ok('POST /api/console/office-scans/{id}/undo', {
    params: await scans.executeTakeFirstOrThrow(),
    body: { reason: '다른 사람의 패스' },
  });
}

export const file = ({ member, params }, body) =>
  member.call('POST /api/subsidy/participations/{id}/claim', {
    params,
    body: { employerRegion: '서울', account: ACCOUNT, ...body },
  });

/** Does all that a claim needs, moves the clock to check-out and files it. */
export async function claimFor(server, seat, body) {
  await attend(server, seat);
  const document = await upload(seat);
  await server.travelTo(CHECK_OUT);
  expect((await file(seat, body)).status).toBe(200);
  return { params: { id: (await readSeat(seat)).claim.id }, document };
}

export const decide = ({ officer }, { params }, body) =>
  officer.call('POST /api/console/subsidy/claims/{id}/decision', { params, body });

export async function lastAudited({ services }) {
  const newest = services.db.selectFrom('auditLog').select('detail').orderBy('id', 'desc');
  return (await newest.executeTakeFirstOrThrow()).detail;
}

export const refusalOf = ({ status, body }) => [status, body.errorCode];
