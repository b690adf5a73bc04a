import type { QueuedTaxDocument, TaxDocument } from '@workation/shared/contracts/papers';
import { formatWon } from '@workation/shared/rules/price';
import { taxDocumentLabel } from '@workation/shared/rules/tax-documents';
import { splitVat } from '@workation/shared/rules/vat';
import { sql } from 'kysely';
import { type Decision, type Staff, decide, tellGuest } from '../../bookings';
import {
  type Facts,
  type Page,
  type PageRequest,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  toPage,
  versionOf,
} from '../../platform';
import { DOCUMENTABLE, readOwnDocument, toDocument } from './tax-documents';

const factsOf = ({ kind, recipient }: TaxDocument, amount: number): Facts => ({
  종류: taxDocumentLabel(kind),
  금액: formatWon(amount),
  ...Object.fromEntries(recipient.map(({ label, value }) => [label, value])),
});

/** One that was issued comes back when a change or a refund has moved its amount. */
const IS_OPEN = sql<boolean>`coalesce(issued_amount, 0) <> ${DOCUMENTABLE}`;

export async function readIssueQueue(
  services: Services,
  staff: Staff,
  { view, ...paging }: PageRequest & { view: 'open' | 'issued' },
): Promise<Page<QueuedTaxDocument>> {
  const documents = services.db
    .selectFrom('taxDocuments')
    .innerJoin('bookings', 'bookings.id', 'taxDocuments.bookingId')
    .$if(staff.role !== 'OPERATOR', (all) => all.where('hostId', '=', staff.id))
    .where(view === 'open' ? IS_OPEN : sql<boolean>`issued_at is not null`);
  const rows = await documents
    .innerJoin('members', 'members.id', 'bookings.memberId')
    .selectAll('taxDocuments')
    .select(['bookings.id', 'packageName', 'name as guestName', DOCUMENTABLE.as('amount')])
    .orderBy(view === 'open' ? sql`requested_at` : sql`issued_at desc`)
    .orderBy('bookings.id')
    .limit(paging.size)
    .offset(paging.page * paging.size)
    .execute();
  const { total } = await documents
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const content = rows.map((row) => {
    const document = toDocument(services, row);
    const version = versionOf(factsOf(document, row.amount));
    return { ...row, ...document, ...splitVat(row.amount), version };
  });
  return toPage(content, total, paging);
}

export function markIssued(
  services: Services,
  trx: Trx,
  decision: Decision & { approvalNo?: string },
): Promise<void> {
  return decide(services, trx, decision, '증빙 발급', async (booking) => {
    const { amount, document } = await readOwnDocument(services, trx, booking);
    if (!document || (document.issuedAmount ?? 0) === amount) throw new Refusal('PAYMENT-0014');
    assertSeen(decision.version, { facts: factsOf(document, amount) });
    const approvalNo = decision.approvalNo || null;
    await trx
      .updateTable('taxDocuments')
      .set({ issuedAt: services.clock.now(), issuedAmount: amount, approvalNo })
      .where('bookingId', '=', booking.id)
      .execute();
    const what = `${taxDocumentLabel(document.kind)} ${document.issuedAt ? '수정 발급' : '발급'}`;
    await tellGuest(services, trx, booking, [
      `${what}이 끝났습니다`,
      `금액: ${formatWon(amount)}`,
      approvalNo && `승인번호: ${approvalNo}`,
    ]);
    return `${what} ${formatWon(amount)}`;
  });
}
