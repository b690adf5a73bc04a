import { formatWon } from '@workation/shared/rules/price';
import { type Services, type Trx, Refusal } from '../../platform';
import { staffActor } from '../actor';
import { cancelBooking } from '../cancel-booking';
import { offsetRefund } from '../money';
import { noShowEntitlement, whyNoNoShow } from '../no-show';
import { type Decision, assertStakesSeen, decide } from './decisions';
import { readStakes } from './staff-booking';

const EXPLANATION =
  '체크인하지 않아 지난 숙박은 전액, 남은 숙박은 당일 취소 기준으로 공제했습니다.';

export function recordNoShow(services: Services, trx: Trx, decision: Decision): Promise<void> {
  const { staff, version } = decision;
  return decide(services, trx, decision, '노쇼 처리', async (booking) => {
    const now = services.clock.now();
    const { used } = await readStakes(services, trx, booking);
    const why = whyNoNoShow(booking, used, now);
    if (why) throw new Refusal('BOOKING-0018', why, { status: booking.status });

    const entitled = noShowEntitlement(booking, now);
    const effect = `노쇼로 처리하면 ${formatWon(offsetRefund(booking, entitled).refund)}이 환불됩니다.`;
    await assertStakesSeen(services, trx, booking, { version, effect });
    const reason = [EXPLANATION, decision.reason].filter(Boolean).join('\n');
    const move = { by: staffActor(staff), event: '노쇼', reason, entitled };
    await cancelBooking(services, trx, booking, move);
  });
}
