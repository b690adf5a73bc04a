import type { OwnTaxDocument, TaxDocument, TaxRequest } from '@workation/shared/contracts/papers';
import { formatBusinessNumber } from '@workation/shared/rules/business-number';
import { formatPhone } from '@workation/shared/rules/phone';
import { taxDocumentLabel } from '@workation/shared/rules/tax-documents';
import { sql } from 'kysely';
import { type Booking, IS_STANDING, MONEY_KEPT, isStanding } from '../../bookings';
import { notify } from '../../members';
import { type Db, type Services, type Trx, Refusal, seal, unseal } from '../../platform';
import { LEFT_OF_PAYMENT } from '../refunds/owe-refund';
import type { TaxDocumentRow } from '../tables';

const KEY_PURPOSE = 'tax-documents';

/**
 * For a row of `bookings`: what a document may cover. A card's slip is already proof, and no second
 * one may be issued for it. Fees for a change or a cancellation pay for no supply.
 */
export const DOCUMENTABLE = sql<number>`(case when ${IS_STANDING} then greatest(0, least(
  ${MONEY_KEPT} - change_fees,
  (select coalesce(sum(${LEFT_OF_PAYMENT}), 0) from payments
    where payments.booking_id = bookings.id and applied and payments.method = 'TRANSFER')
  )) else 0 end)::bigint`;

function recipientOf(request: TaxRequest): [label: string, value: string][] {
  if (request.kind === 'DEDUCTION_RECEIPT') return [['휴대폰 번호', formatPhone(request.phone)]];
  const number: [string, string] = ['사업자등록번호', formatBusinessNumber(request.businessNo)];
  if (request.kind === 'EXPENSE_RECEIPT') return [number];
  const { company, representative, email } = request;
  return [number, ['상호', company], ['대표자', representative], ['이메일', email]];
}

export function toDocument({ keyFor }: Services, row: TaxDocumentRow): TaxDocument {
  const { kind, sealedRequest, issuedAmount, approvalNo } = row;
  const recipient = sealedRequest
    ? recipientOf(JSON.parse(unseal(keyFor(KEY_PURPOSE), sealedRequest)) as TaxRequest)
    : [];
  return {
    ...{ kind, issuedAmount, approvalNo },
    recipient: recipient.map(([label, value]) => ({ label, value })),
    requestedAt: row.requestedAt.toISOString(),
    issuedAt: row.issuedAt?.toISOString() ?? null,
  };
}

function whyNone(booking: Booking): string {
  if (!booking.paidAt) return '결제를 마친 뒤에 신청할 수 있습니다.';
  if (!isStanding(booking)) {
    return '취소된 예약에는 발급하지 않습니다. 취소 수수료는 위약금이라 발급 대상이 아닙니다.';
  }
  return '계좌이체로 결제한 금액이 없습니다. 카드로 결제한 금액은 카드 매출전표가 증빙이 되어, 세금계산서나 현금영수증을 따로 발급하지 않습니다.';
}

export async function readOwnDocument(
  services: Services,
  db: Db,
  booking: Booking,
): Promise<OwnTaxDocument> {
  const { amount } = await db
    .selectFrom('bookings')
    .select(DOCUMENTABLE.as('amount'))
    .where('id', '=', booking.id)
    .executeTakeFirstOrThrow();
  const row = await db
    .selectFrom('taxDocuments')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .executeTakeFirst();
  const obstacle = amount > 0 ? null : whyNone(booking);
  return { amount, obstacle, document: row ? toDocument(services, row) : null };
}

function assertNotIssued({ document }: OwnTaxDocument): void {
  if (!document?.issuedAt) return;
  const message = `${taxDocumentLabel(document.kind)} 발급이 이미 끝났습니다. 고칠 내용이 있으면 1:1 문의로 알려 주세요.`;
  throw new Refusal('PAYMENT-0014', message);
}

/** A booking gets one document, so a second request replaces the first. `booking` is locked. */
export async function requestDocument(
  services: Services,
  trx: Trx,
  booking: Booking,
  request: TaxRequest,
): Promise<void> {
  const own = await readOwnDocument(services, trx, booking);
  assertNotIssued(own);
  if (own.obstacle) throw new Refusal('PAYMENT-0013', own.obstacle);
  const row = {
    kind: request.kind,
    sealedRequest: seal(services.keyFor(KEY_PURPOSE), JSON.stringify(request)),
    requestedAt: services.clock.now(),
  };
  await trx
    .insertInto('taxDocuments')
    .values({ ...row, bookingId: booking.id })
    .onConflict((earlier) => earlier.column('bookingId').doUpdateSet(row))
    .execute();
  await notify(services, trx, {
    memberId: booking.hostId,
    topic: 'booking',
    title: `${taxDocumentLabel(request.kind)} 신청이 있습니다`,
    body: `${booking.packageName} (예약번호 ${booking.id})\n발급한 뒤 발급 완료로 기록해 주세요.`,
    path: '/console/tax-documents',
  });
}

export async function withdrawRequest(
  services: Services,
  trx: Trx,
  booking: Booking,
): Promise<void> {
  assertNotIssued(await readOwnDocument(services, trx, booking));
  await trx.deleteFrom('taxDocuments').where('bookingId', '=', booking.id).execute();
}
