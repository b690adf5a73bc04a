import type { TradeStatement } from '@workation/shared/contracts/papers';
import { dayInSeoul } from '@workation/shared/rules/dates';
import { SURCHARGE_LABEL } from '@workation/shared/rules/price';
import { splitVat } from '@workation/shared/rules/vat';
import { type Booking, describeLine, isStanding, moneyKept, readLines } from '../../bookings';
import { type Db, type Services, Refusal } from '../../platform';

type Row = Pick<TradeStatement['rows'][number], 'name' | 'note' | 'amount'>;

const UNTAXED = '위약금으로 부가세가 없습니다';

/** What the stay itself costs after refunds. Nothing, once it has been cancelled. */
async function supplied(db: Db, booking: Booking): Promise<Row[]> {
  const { surcharge, totalPrice, changeFees } = booking;
  if (!isStanding(booking)) return [];
  const lines = (await readLines(db, booking)).map(describeLine);
  const returned = Math.min(totalPrice, totalPrice + changeFees - moneyKept(booking));
  const others = [
    { name: SURCHARGE_LABEL, note: '중개자 공급분', amount: surcharge },
    { name: '부분 환불', note: '', amount: -returned },
  ];
  return [
    ...lines.map(({ productName, name, priceNote: note, amount }) => ({
      name: `${productName} · ${name}`,
      note,
      amount,
    })),
    ...others.filter(({ amount }) => amount !== 0),
  ];
}

export async function readTradeStatement(
  { db, clock }: Services,
  booking: Booking,
): Promise<TradeStatement> {
  if (!booking.paidAt) {
    throw new Refusal('PAYMENT-0013', '거래명세서는 결제를 마친 예약에만 나옵니다.');
  }
  const supplier = await db
    .selectFrom('packages')
    .select(['hostName as name', 'hostRepresentative as representative'])
    .select(['hostBusinessNo as businessNo', 'hostAddress as address', 'hostPhone as phone'])
    .where('id', '=', booking.packageId)
    .executeTakeFirstOrThrow();

  // The tax is that of the whole sum, so each row takes what it adds to the running total's.
  let taxable = 0;
  const rows = (await supplied(db, booking)).map((row) => {
    const vat = splitVat(taxable + row.amount).vat - splitVat(taxable).vat;
    taxable += row.amount;
    return { ...row, vat, supply: row.amount - vat };
  });
  const amount = moneyKept(booking);
  const fees = amount - taxable;
  const name = rows.length > 0 ? '변경 수수료' : '취소 수수료';
  if (fees > 0) rows.push({ name, note: UNTAXED, amount: fees, supply: fees, vat: 0 });

  const { vat } = splitVat(taxable);
  return {
    ...booking,
    ...{ bookingId: booking.id, paidOn: dayInSeoul(booking.paidAt), issuedOn: clock.today() },
    ...{ supplier, rows, amount, vat, supply: amount - vat },
  };
}
