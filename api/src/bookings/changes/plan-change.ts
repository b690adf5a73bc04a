import type { WantedStay } from '@workation/shared/contracts/bookings';
import { type Day, daysBetween, formatDay, nightsOf } from '@workation/shared/rules/dates';
import { type RefundRule, changeFee, deductionAt } from '@workation/shared/rules/refund';
import { type Db, type Services, Refusal, hook } from '../../platform';
import { readLines } from '../booking-record';
import { offsetRefund } from '../money';
import { type Offer, readOffer } from '../pricing/offer';
import { assertLongEnough, priceStay } from '../pricing/price-stay';
import { isRoom } from '../pricing/priced-line';
import { assertBookableStay, refundRuleFor } from '../request/check-request';
import type { Booking } from '../tables';
import type { ChangePlan, NewStay } from './change-plan';
import { findOpenChange } from './change-record';
import { type Stay, describeDifferences, quantityOf, roomsBeyond } from './differences';
import { whyNotThisStay, whyUnchangeable } from './obstacles';

const nightCount = ({ startDate, endDate }: Stay): number => daysBetween(startDate, endDate);

function assertDates({ startDate }: Booking, wanted: WantedStay, today: Day): void {
  if (startDate >= today) return assertBookableStay(wanted, today);
  if (wanted.startDate !== startDate || wanted.endDate < today) {
    const message = `이미 지난 밤은 뺄 수 없습니다. 체크인은 ${formatDay(startDate)} 그대로 두고, 체크아웃은 오늘 이후로 골라 주세요.`;
    throw new Refusal('CHANGE-0005', message);
  }
  assertBookableStay(wanted, startDate);
}

function assertRooms(old: Stay, next: Stay, offer: Offer, today: Day): void {
  if (roomsBeyond(old, next).some(({ night }) => night < today)) {
    throw new Refusal(
      'CHANGE-0005',
      '이미 묵은 객실은 뺄 수 없습니다. 체크아웃은 앞당길 수 있습니다.',
    );
  }
  const rooms = next.lines.filter(isRoom);
  const hasMore = rooms.some((room) => room.quantity > quantityOf(old, room.optionId));
  if (hasMore && next.endDate <= today) {
    throw new Refusal('CHANGE-0005', '남은 밤이 없어 객실을 더할 수 없습니다.');
  }
  // A minimum stay that was set after the booking does not stop it from growing.
  const isCut = next.startDate !== old.startDate || nightCount(next) < nightCount(old);
  const judged = rooms.filter(({ optionId }) => isCut || quantityOf(old, optionId) === 0);
  assertLongEnough(next, judged, offer);
}

/** The booking's own table and free hours. A night that is kept stays of its kind. */
function ruleAfter(booking: Booking, next: NewStay, offer: Offer, floor: number): RefundRule {
  const today = refundRuleFor(next, next.lines, offer);
  const oldNights = nightsOf(booking.startDate, booking.endDate);
  const newNights = nightsOf(next.startDate, next.endDate);
  const nights = today.nights.map(
    (kind, at) => booking.refundRule.nights[oldNights.indexOf(newNights[at] ?? '')] ?? kind,
  );
  return { ...booking.refundRule, nights, roomAmounts: today.roomAmounts, floor };
}

/** Prices a change, or refuses it for the first rule that it breaks. It does not count rooms. */
export async function planChange(
  services: Services,
  db: Db,
  booking: Booking,
  wanted: WantedStay,
): Promise<ChangePlan> {
  const [now, today] = [services.clock.now(), services.clock.today()];
  const refusal = whyUnchangeable(services, booking);
  if (refusal) throw refusal;
  if (await findOpenChange(db, booking.id)) throw new Refusal('CHANGE-0003');
  assertDates(booking, wanted, today);

  const old = { ...booking, lines: await readLines(db, booking) };
  const offer = { ...(await readOffer(db, booking.packageId, wanted)), regType: booking.regType };
  const { startDate, endDate, headcount } = wanted;
  const priced = priceStay(wanted, offer, { lines: old.lines, today });
  const next = { startDate, endDate, headcount, ...priced };
  const differences = describeDifferences(old, next);
  if (differences.length === 0) throw new Refusal('CHANGE-0002');
  assertRooms(old, next, offer, today);
  const subsidy = await hook(services, 'subsidyAfter')(db, booking, next);
  const obstacle = await whyNotThisStay(services, db, booking, { stay: next, subsidy });
  if (obstacle) throw obstacle;

  const fee = changeFee(booking, next.subtotal, now);
  const due = next.total + fee - booking.totalPrice;
  return {
    ...next,
    differences,
    oldTotal: booking.totalPrice,
    fee,
    due,
    refund: offsetRefund(booking, Math.max(0, -due)).refund,
    refundRule: ruleAfter(booking, next, offer, deductionAt(booking, now) - fee),
    addedRooms: roomsBeyond(next, old),
    droppedRooms: roomsBeyond(old, next),
    subsidy,
  };
}
