import { randomUUID } from 'node:crypto';
import { formatWon } from '@workation/shared/rules/price';
import { type Booking, type Staff, decide, readDue, staffActor } from '../bookings';
import { type Services, type Trx, Refusal } from '../platform';
import { receivePayment } from './receive-payment';

export interface Deposit {
  staff: Staff;
  bookingId: number;
  amount: number;
  notDue?: boolean;
}

/** A second click must not invent a second transfer, so money that is not due needs confirming. */
function assertExpected(booking: Booking, isDue: boolean, notDue = false): void {
  const { status } = booking;
  if (status === '승인대기') {
    throw new Refusal('PAYMENT-0006', '예약을 먼저 승인한 뒤에 입금을 기록해 주세요.', { status });
  }
  if (notDue || isDue) return;
  const state = status === '결제대기' ? '결제 기한이 지난' : `이미 '${status}' 상태인`;
  throw new Refusal('PAYMENT-0006', `${state} 예약이라 입금을 기록하지 않았습니다.`, { status });
}

export function recordDeposit(services: Services, trx: Trx, deposit: Deposit): Promise<void> {
  const { staff, bookingId, amount } = deposit;
  return decide(services, trx, deposit, '입금 기록', async (booking) => {
    const now = services.clock.now();
    assertExpected(booking, (await readDue(services, trx, booking)) !== null, deposit.notDue);
    const payment = await trx
      .insertInto('payments')
      .values({
        bookingId,
        method: 'TRANSFER',
        status: 'DONE',
        amount,
        requestKey: randomUUID(),
        recordedBy: staff.id,
        checkedBy: staff.role === 'OPERATOR' ? staff.id : null,
        updatedAt: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await receivePayment(services, trx, booking, payment, staffActor(staff));
    return `입금액 ${formatWon(amount)}`;
  });
}
