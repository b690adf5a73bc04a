import { OPEN_CLAIM_STATUSES } from '@workation/shared/rules/subsidy/claim-status';
import { revokePersonalPass } from '../checkins';
import { type Db, type Privacy, type Services, seal } from '../platform';
import { openAccount } from './claims/bank-account';
import { claimsOf } from './claims/claim-records';
import type { PersonRow } from './tables';
import { clearSeat } from './teams/seats';

const NO_DETAILS = { email: '', phone: '', department: '', passCode: null };

function seatsOf(db: Db, memberId: number): Promise<PersonRow[]> {
  return db
    .selectFrom('subsidyPeople')
    .selectAll()
    .where('memberId', '=', memberId)
    .orderBy('id')
    .execute();
}

export const subsidyPrivacy: Privacy = {
  async blockers(db, memberId, { clock }) {
    const seats = await db
      .selectFrom('subsidyPeople as person')
      .innerJoin('subsidyGrants as grant', 'grant.bookingId', 'person.bookingId')
      .innerJoin('bookings', 'bookings.id', 'person.bookingId')
      .leftJoin('subsidyClaims as claim', 'claim.personId', 'person.id')
      .select(['packageName', 'bookings.endDate', 'bookings.memberId as bookerId'])
      .select(['grant.status as grantStatus', 'claim.status as claimStatus'])
      .where('person.memberId', '=', memberId)
      .execute();
    return seats.flatMap(({ packageName, endDate, bookerId, grantStatus, claimStatus }) => {
      if (claimStatus && OPEN_CLAIM_STATUSES.includes(claimStatus)) {
        return `'${packageName}' 지원금 청구가 아직 처리 중입니다(${claimStatus}).`;
      }
      // A booker's own open stay is named by the bookings area.
      const isJoined = grantStatus === '배정' && bookerId !== memberId && endDate >= clock.today();
      return isJoined && !claimStatus ? `'${packageName}'에 참가자로 등록되어 있습니다.` : [];
    });
  },

  async erase(trx, memberId, services) {
    await trx.deleteFrom('subsidyOfficers').where('memberId', '=', memberId).execute();
    const seats = await seatsOf(trx, memberId);
    const claims = await claimsOf(trx, seats);
    for (const { id, name, email, passId, purgeOn } of seats) {
      if (passId !== null) await revokePersonalPass(services, trx, passId);
      const identity = JSON.stringify({ name, email });
      const retention =
        claims.has(id) && purgeOn
          ? { sealedIdentity: seal(services.keyFor('subsidy retained identity'), identity) }
          : { purgeOn: services.clock.today() };
      await trx
        .updateTable('subsidyPeople')
        .set({ ...NO_DETAILS, ...retention, name: '탈퇴한 회원' })
        .where('id', '=', id)
        .execute();
    }
  },

  async export(db, memberId, services) {
    const seats = await seatsOf(db, memberId);
    const claims = await claimsOf(db, seats);
    const subsidies = [];
    for (const seat of seats) {
      const { bookingId, name, email, phone, department, employerRegion } = seat;
      const claim = claims.get(seat.id);
      subsidies.push({
        ...{ bookingId, name, email, phone, department, employerRegion },
        consent: { version: seat.consentVersion, givenAt: seat.consentedAt },
        documents: await db
          .selectFrom('subsidyDocuments')
          .select(['kind', 'name'])
          .where('personId', '=', seat.id)
          .execute(),
        claim: claim && {
          requested: claim.requested,
          approved: claim.approved,
          history: claim.history,
          account: openAccount(services, claim),
        },
      });
    }
    return { subsidies };
  },
};

/** Erases people whose time is up. Amounts stay, since the budget is made of them. */
export async function purgePeople(services: Services): Promise<void> {
  const { db, clock, files } = services;
  const due = await db
    .selectFrom('subsidyPeople')
    .selectAll()
    .where('purgeOn', '<=', clock.today())
    .execute();
  for (const person of due) {
    const keys = await db.transaction().execute(async (trx) => {
      await trx
        .updateTable('subsidyPeople')
        .set({ ...NO_DETAILS, name: '삭제된 참가자', sealedIdentity: null, purgeOn: null })
        .where('id', '=', person.id)
        .execute();
      await trx
        .updateTable('subsidyClaims')
        .set({ sealedAccount: null, accountDigest: null })
        .where('personId', '=', person.id)
        .execute();
      return clearSeat(services, trx, person);
    });
    await Promise.all(keys.map((key) => files.delete(key)));
  }
}
