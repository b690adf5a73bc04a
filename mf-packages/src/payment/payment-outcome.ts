import type { Payment } from '@workation/shared/contracts/payments';
import { formatWon } from '@workation/shared/rules/price';
import type { IconName } from '@workation/shared/ui/icon';
import { type BookingMoney, awaitsPayment, isCharging } from './use-booking-money';

export interface Outcome {
  icon: IconName;
  title: string;
  description: string;
  canPayAgain?: boolean;
}

export const CHECKING: Outcome = {
  icon: 'clock',
  title: '결제를 확인하고 있습니다',
  description: '다시 결제하지 말고 잠시 기다려 주세요. 결과가 나오면 이 화면에 표시됩니다.',
};

/** The card may well have been charged, so this must not read as a failure to pay. */
export const UNKNOWN: Outcome = {
  icon: 'alert',
  title: '결제 결과를 받지 못했습니다',
  description: '결제가 되었을 수 있으니 다시 결제하지 말고 결과를 다시 확인해 주세요.',
};

export function chargedOutcome({ applied, amount, changeId }: Payment): Outcome {
  if (applied) {
    const description = `${formatWon(amount)}이 결제되어 ${changeId ? '예약이 변경' : '예약이 확정'}되었습니다.`;
    return { icon: 'check', title: '결제가 완료되었습니다', description };
  }
  const description = `승인되는 사이에 예약 상태가 바뀌어 ${formatWon(amount)}을 카드로 돌려드립니다.`;
  return { icon: 'alert', title: '결제 금액을 돌려드립니다', description };
}

/** One attempt came to nothing, for the reason `why`, but another may have paid for the booking. */
export function outcomeAfterFailure({ booking, ledger }: BookingMoney, why: string): Outcome {
  const { paidAt, totalPrice, status } = booking;
  if (paidAt && !['결제완료', '이용완료'].includes(status)) {
    const description = '결제 금액과 환불 내역은 예약 상세에서 확인해 주세요.';
    return { icon: 'info', title: '결제한 뒤 취소된 예약입니다', description };
  }
  const lastEvent = booking.history.at(-1)?.event;
  if (booking.change || lastEvent === '변경 만료' || lastEvent === '변경 철회') {
    if (isCharging(ledger)) return CHECKING;
    const description = `${why} 예약은 변경 전 그대로입니다.`;
    return {
      icon: 'alert',
      title: '차액이 결제되지 않았습니다',
      description,
      canPayAgain: awaitsPayment(booking),
    };
  }
  if (paidAt || ledger.payments.some(({ applied }) => applied)) {
    const description = `${formatWon(totalPrice)}이 결제되어 예약이 확정되었습니다. 다시 결제하지 않아도 됩니다.`;
    return { icon: 'check', title: '이미 결제가 완료된 예약입니다', description };
  }
  if (isCharging(ledger)) return CHECKING;
  const returned = ledger.payments.findLast(
    (payment) => payment.method === 'CARD' && payment.status === 'DONE',
  );
  if (returned) return chargedOutcome(returned);
  const canPayAgain = status === '결제대기';
  return { icon: 'alert', title: '결제되지 않았습니다', description: why, canPayAgain };
}
