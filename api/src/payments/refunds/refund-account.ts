import type { BankAccount } from '@workation/shared/contracts/payments';
import { type Booking, lockBooking } from '../../bookings';
import { notify } from '../../members';
import { type Db, type Services, type Trx, Refusal, seal, unseal, versionOf } from '../../platform';

const KEY_PURPOSE = 'refund-accounts';

export function openAccount({ keyFor }: Services, sealed: string): BankAccount {
  return JSON.parse(unseal(keyFor(KEY_PURPOSE), sealed)) as BankAccount;
}

export async function readSealedAccount(db: Db, bookingId: number): Promise<string | null> {
  const row = await db
    .selectFrom('refundAccounts')
    .select('sealedAccount')
    .where('bookingId', '=', bookingId)
    .executeTakeFirst();
  return row?.sealedAccount ?? null;
}

export async function readRefundAccount(
  services: Services,
  db: Db,
  bookingId: number,
): Promise<BankAccount | null> {
  const sealed = await readSealedAccount(db, bookingId);
  return sealed ? openAccount(services, sealed) : null;
}

export function spellAccount(account: BankAccount | null): string {
  return account ? `${account.bank} ${account.accountNo} (${account.holder})` : '';
}

export function accountVersion(account: BankAccount | null): number {
  return versionOf({ '환불 계좌': spellAccount(account) });
}

async function assertRefundable(trx: Trx, { id: bookingId, status: stay }: Booking): Promise<void> {
  const taken = await trx
    .selectFrom('payments')
    .leftJoin('refunds', (join) =>
      join.onRef('refunds.paymentId', '=', 'payments.id').on('cause', '<>', 'OUTSIDE'),
    )
    .select('refunds.status')
    .where('payments.bookingId', '=', bookingId)
    .where('payments.status', '=', 'DONE')
    .execute();
  if (taken.length === 0) throw new Refusal('PAYMENT-0009');
  if (stay !== '결제완료' && taken.every(({ status }) => status === 'DONE')) {
    throw new Refusal('PAYMENT-0009', '환불이 이미 끝나 계좌를 바꿀 수 없습니다.');
  }
}

/** Tells the guest of each change, so that nobody else can redirect a refund unnoticed. */
export function saveRefundAccount(
  services: Services,
  bookingId: number,
  account: BankAccount,
): Promise<void> {
  const sealedAccount = seal(services.keyFor(KEY_PURPOSE), JSON.stringify(account));
  return services.db.transaction().execute(async (trx) => {
    // An operator who is completing the refund holds this lock, and compares the account under it.
    const booking = await lockBooking(trx, bookingId);
    const saved = await readRefundAccount(services, trx, bookingId);
    if (spellAccount(saved) === spellAccount(account)) return;
    await assertRefundable(trx, booking);
    await trx
      .insertInto('refundAccounts')
      .values({ bookingId, sealedAccount })
      .onConflict((conflict) => conflict.column('bookingId').doUpdateSet({ sealedAccount }))
      .execute();
    const body = `예약번호 ${bookingId}의 환불은 ${maskAccount(account)} 계좌로 보내 드립니다.`;
    await tellAboutAccount(services, trx, booking, { title: '환불 계좌가 등록되었습니다', body });
  });
}

export async function askForRefundAccount(
  services: Services,
  trx: Trx,
  booking: Booking,
): Promise<void> {
  if (await readRefundAccount(services, trx, booking.id)) return;
  await tellAboutAccount(services, trx, booking, {
    title: '환불받을 계좌를 알려 주세요',
    body: `예약번호 ${booking.id}의 환불은 계좌이체로 보내 드립니다. 아래 주소에서 계좌를 입력해 주세요.`,
  });
}

export function maskAccount({ bank, accountNo, holder }: BankAccount): string {
  return `${bank} ****${accountNo.slice(-4)} (${holder})`;
}

function tellAboutAccount(
  services: Services,
  trx: Trx,
  { id, memberId }: Booking,
  wording: { title: string; body: string },
): Promise<void> {
  return notify(services, trx, {
    memberId,
    topic: 'booking',
    path: `/booking/${id}/pay`,
    ...wording,
  });
}
