import type { BookingLimits } from '@workation/shared/contracts/bookings';
import { BOOKING_LIMIT_LABELS } from '@workation/shared/rules/booking-limits';
import {
  type Db,
  type Facts,
  type Router,
  type Services,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
  versionOf,
} from '../../platform';
import { lockRequestsOf } from '../request/member-lock';
import { limitsOf, standardLimits } from './limits';

const NAMES = Object.keys(BOOKING_LIMIT_LABELS) as (keyof BookingLimits)[];

const factsOf = (limits: BookingLimits): Facts =>
  Object.fromEntries(NAMES.map((name) => [BOOKING_LIMIT_LABELS[name], String(limits[name])]));

async function readLimits(services: Services, db: Db, memberId: number) {
  const member = db.selectFrom('members').select('id').where('id', '=', memberId);
  if (!(await member.where('withdrawnAt', 'is', null).executeTakeFirst())) {
    throw new Refusal('COMMON-0004');
  }
  const limits = await limitsOf(services, db, memberId);
  return { ...limits, standard: standardLimits(services), version: versionOf(factsOf(limits)) };
}

export function limitRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/members/{id}/booking-limits', ({ params }) =>
    readLimits(services, db, params.id),
  );

  router.handle(
    'PUT /api/console/members/{id}/booking-limits',
    ({ caller, params: { id }, body }) =>
      db.transaction().execute(async (trx) => {
        const { version, ...wanted } = body;
        await lockRequestsOf(trx, id);
        const saved = await readLimits(services, trx, id);
        const tooLow = NAMES.find((name) => wanted[name] < saved.standard[name]);
        if (tooLow) {
          const message = `'${BOOKING_LIMIT_LABELS[tooLow]}' 한도는 기본값(${saved.standard[tooLow]})보다 낮출 수 없습니다.`;
          throw new Refusal('COMMON-0002', message);
        }
        const detail = describeChanges(factsOf(saved), factsOf(wanted));
        if (!detail) return saved;

        assertSeen(version, { facts: factsOf(saved) });
        await trx.deleteFrom('raisedBookingLimits').where('memberId', '=', id).execute();
        if (NAMES.some((name) => wanted[name] > saved.standard[name])) {
          await trx
            .insertInto('raisedBookingLimits')
            .values({ memberId: id, ...wanted })
            .execute();
        }
        const entry = {
          actorId: caller.id,
          action: '예약 한도 변경',
          target: `회원 ${id}`,
          detail,
        };
        await audit(services, trx, entry);
        return readLimits(services, trx, id);
      }),
  );
}
