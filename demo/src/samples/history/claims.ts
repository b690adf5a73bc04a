import type { RequestOf } from '@workation/shared/client';
import { RECEIPT_KIND } from '@workation/shared/rules/subsidy/rule';
import { ownSeat } from '@workation/shared/scenarios/bookings';
import { type Trip, paid } from './booking-steps';
import type { Cast } from './cast';
import type { Story } from './timeline';

type Ruling = RequestOf<'POST /api/console/subsidy/claims/{id}/decision'>['body'];
type Visit = Pick<Trip, 'memberId' | 'place' | 'from'>;

const NIGHTS = 3;
/** The one of the officer's two packages whose programme counts office hours and flights. */
export const WITH_OFFICE_HOURS = '제주 귤밭';
export const WITHOUT_OFFICE_HOURS = '서귀포';

/** One person's stay under one of the demo officer's programmes. Gives their place on it. */
export async function* subsidisedStay(cast: Cast, visit: Visit): Story<number> {
  const { stage, time } = cast;
  const { memberId, place, from } = visit;
  const party = { nights: NIGHTS, headcount: 1, participants: 1 };
  const booking = yield* paid(cast, { ...visit, ...party, askedAt: time.at(from - 12, '13:20') });
  const { id, code } = await ownSeat({ ...stage, member: stage.as(memberId) }, booking.id);
  const officeDays = place === WITH_OFFICE_HOURS ? [from + 1, from + 2] : [];
  for (const day of officeDays) {
    for (const [div, clock] of [['I', '09:10'] as const, ['O', '16:40'] as const]) {
      yield time.at(day, clock);
      await stage.as('host')('POST /api/console/checkins', { body: { code, div } });
    }
  }
  return id;
}

/** Filed on the day after the stay. The officer then makes one ruling a day. */
export async function* claimed(cast: Cast, visit: Visit, ...rulings: Ruling[]): Story<void> {
  const { stage, time } = cast;
  const claimant = stage.as(visit.memberId);
  const params = { id: yield* subsidisedStay(cast, visit) };
  const read = () => claimant('GET /api/subsidy/participations/{id}', { params });
  const filedOn = visit.from + NIGHTS + 1;

  yield time.at(filedOn, '10:30');
  const { name, stay } = await read();
  const flight = stay.rule.flightCap > 0 ? 96_000 : 0;
  for (const kind of [...stay.rule.documents, ...(flight > 0 ? [RECEIPT_KIND] : [])]) {
    const files = [new File([`데모를 위한 가상의 ${kind}입니다.`], `${kind} 예시.txt`)];
    const upload = { params, form: { kind }, files };
    await claimant('POST /api/subsidy/participations/{id}/documents', upload);
  }
  const number = String(visit.memberId).padStart(12, '0');
  const account = { bank: '국민은행', number, holder: name };
  const body = { employerRegion: '서울', flight, leisure: 0, account } as const;
  await claimant('POST /api/subsidy/participations/{id}/claim', { params, body });

  for (const [order, ruling] of rulings.entries()) {
    yield time.at(filedOn + 1 + order, '14:15');
    const decision = { params: { id: (await read()).claim?.id ?? 0 }, body: ruling };
    await stage.as('officer')('POST /api/console/subsidy/claims/{id}/decision', decision);
  }
}

/** The officer's queue: two to judge, one to pay, one sent back and one refused. */
export function guestsClaims(cast: Cast): Story[] {
  const by = (nth: number, place: string, from: number): Visit => ({
    memberId: cast.guest(nth),
    place,
    from,
  });
  return [
    claimed(cast, by(4, WITHOUT_OFFICE_HOURS, -19), {
      decision: 'reject',
      note: '같은 숙박으로 다른 기관의 지원을 받은 것이 확인되었습니다.',
    }),
    claimed(cast, by(5, WITHOUT_OFFICE_HOURS, -10), { decision: 'approve' }),
    claimed(cast, by(6, WITHOUT_OFFICE_HOURS, -8), {
      decision: 'ask',
      note: '재직증명서의 발급일이 보이지 않습니다. 다시 올려 주세요.',
    }),
    claimed(cast, by(7, WITH_OFFICE_HOURS, -7)),
    claimed(cast, by(8, WITHOUT_OFFICE_HOURS, -5)),
  ];
}
