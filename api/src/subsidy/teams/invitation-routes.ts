import { notify } from '../../members';
import { type Db, type Router, type Services, Refusal } from '../../platform';
import { assertRegionSupported, stayOf } from '../budget/grants';
import { teamPath } from '../paths';
import { isOtherAddress, readAcceptedBy } from './accepted-by';
import { type Seat, bookedSeat } from './access';
import { bookerOf, invitedSeat, sendInvitation } from './invitations';
import { takeSeat } from './seats';

function assertAcceptable({ grant, person }: Seat, memberId: number | undefined): void {
  if (person.memberId === memberId) return;
  if (person.memberId !== null) {
    throw new Refusal(
      'SUBSIDY-0015',
      '다른 계정으로 이미 수락한 초대입니다. 그 계정으로 로그인해 주세요.',
    );
  }
  if (grant.status !== '배정') {
    throw new Refusal('SUBSIDY-0015', '예약이 취소되었거나 청구 기한이 지난 초대입니다.');
  }
}

async function emailOf(db: Db, memberId: number): Promise<string | null> {
  const member = db.selectFrom('members').select('email').where('id', '=', memberId);
  return (await member.executeTakeFirstOrThrow()).email;
}

async function describeAcceptance(db: Db, { grant, person }: Seat): Promise<string> {
  const invitation = `'${grant.booking.packageName}' 초대를`;
  const account = (await readAcceptedBy(db, [person.id])).get(person.id);
  if (!account?.isOther) return `${person.name}님이 ${invitation} 수락했습니다.`;
  return `${person.name}님(${person.email})에게 보낸 ${invitation} ${account.name}님(${account.email ?? '이메일 없음'})이 수락했습니다. 초대한 분이 아니라면 도착 전에 명단에서 교체해 주세요.`;
}

export function invitationRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('POST /api/subsidy/people/{id}/invitation', async ({ caller, params, once }) => {
    await once(async (trx) => {
      const seat = await bookedSeat(trx, params.id, caller.id);
      const { companion, memberId } = seat.person;
      if (companion || memberId !== null || seat.grant.status !== '배정') {
        throw new Refusal('SUBSIDY-0015');
      }
      await sendInvitation(services, trx, seat);
    });
    const { person } = await bookedSeat(db, params.id, caller.id);
    return { message: `${person.email} 주소로 초대를 다시 보냈습니다.` };
  });

  router.handle('GET /api/subsidy/invitation', async ({ caller, query }) => {
    const seat = await invitedSeat(services, db, query.token);
    assertAcceptable(seat, caller?.id);
    const { grant, person } = seat;
    return {
      stay: stayOf(grant),
      name: person.name,
      bookerName: (await bookerOf(db, grant)).name,
      isOtherAccount: caller ? isOtherAddress(person.email, await emailOf(db, caller.id)) : false,
      participantId: person.memberId === null ? null : person.id,
    };
  });

  router.handle('POST /api/subsidy/invitation', ({ caller, body }) =>
    db.transaction().execute(async (trx) => {
      const seat = await invitedSeat(services, trx, body.token);
      assertAcceptable(seat, caller.id);
      const { grant, person } = seat;
      if (person.memberId === caller.id) return { participantId: person.id };
      if (grant.people.some(({ memberId }) => memberId === caller.id)) {
        throw new Refusal('SUBSIDY-0021');
      }
      const { employerRegion } = body;
      assertRegionSupported(grant, employerRegion);
      await takeSeat(services, trx, grant, person, { memberId: caller.id, employerRegion });
      await notify(services, trx, {
        memberId: grant.booking.memberId,
        topic: 'subsidy',
        title: '참가자가 초대를 수락했습니다',
        body: await describeAcceptance(trx, seat),
        path: teamPath(grant.bookingId),
      });
      return { participantId: person.id };
    }),
  );
}
