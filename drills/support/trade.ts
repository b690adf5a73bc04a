import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { ROOM, createOnSale } from '../../api/src/catalog/console/editing.fixture';
import { addDays, dayInSeoul } from '../../shared/src/rules/dates';

const RETRY = { attempts: 600, pauseMs: 200 };
const NIGHTS = 2;
export const ROOMS = 500;

/** A package with rooms to spare, put on sale through the API. */
export async function openShop(operator, fields) {
  const options = [{ ...ROOM, defaultRooms: ROOMS }];
  const businesses = [{ category: 'ACCOMMODATION', name: '파도 호텔', options }];
  const { id, content } = await createOnSale(operator, { businesses, ...fields });
  return { packageId: id, optionId: content.businesses[0].options[0].id };
}

export const pdfOf = (size) => Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(size)]);

/** Makes calls as a careful client does: the same call again until it gets a real answer. */
export function createTrader({ operator, shop, cardWindowUrl }) {
  const tally = { retries: 0 };

  async function insist(client, name, request, isSettled = () => true) {
    for (let attempt = 0; attempt < RETRY.attempts; attempt++) {
      const reply = await client.call(name, request).catch(() => null);
      // A 502 is nginx's, for a process that died under the call.
      if (reply && ![502, 503].includes(reply.status) && isSettled(reply)) return reply;
      tally.retries++;
      await sleep(RETRY.pauseMs);
    }
    throw new Error(`${name} never got an answer`);
  }

  async function obtain(...call) {
    const { status, body } = await insist(...call);
    if (status !== 200) throw new Error(`${call[1]} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  const withKey = (request) => ({ ...request, headers: { 'Idempotency-Key': randomUUID() } });

  async function payByCard(member, params) {
    let authorised;
    // An order that is left unconfirmed charges nothing, so a lost window starts a new one.
    while (!authorised?.has('paymentKey')) {
      const order = await obtain(member, 'POST /api/booking/{id}/card/order', { params });
      const query = new URLSearchParams({
        ...order,
        successUrl: cardWindowUrl,
        failUrl: cardWindowUrl,
      });
      const back = await fetch(`${cardWindowUrl}?${query}`, {
        method: 'POST',
        redirect: 'manual',
      }).catch(() => null);
      authorised = new URL(back?.headers.get('Location') ?? '/', cardWindowUrl).searchParams;
    }
    const request = { params, body: Object.fromEntries(authorised) };
    const isKnown = ({ body }) => body.status !== 'CONFIRMING';
    const payment = await obtain(member, 'POST /api/booking/{id}/card/confirm', request, isKnown);
    expect(payment.status).toBe('DONE');
  }

  /** One paid booking and one upload. It gives what the site acknowledged. */
  async function trade(member, { daysAhead = 10, byCard = false, file = pdfOf(200_000) } = {}) {
    const startDate = addDays(dayInSeoul(new Date()), daysAhead);
    const stay = { startDate, endDate: addDays(startDate, NIGHTS), headcount: 2 };
    const form = { ...stay, optionId: shop.optionId, optionQuantity: 1, privacy: 'on' };
    const request = withKey({ params: shop, form });
    const { id, totalPrice } = await obtain(member, 'POST /api/booking/{packageId}', request);

    const params = { id };
    const approval = await insist(operator, 'POST /api/console/bookings/{id}/approve', { params });
    // A repeat of an approval whose reply was lost is a conflict.
    expect([200, 409]).toContain(approval.status);
    const deposit = withKey({ params, body: { amount: totalPrice } });
    if (byCard) await payByCard(member, params);
    else await obtain(operator, 'POST /api/console/bookings/{id}/deposit', deposit);

    const [category] = await obtain(member, 'GET /api/category');
    const question = {
      categoryId: category.id,
      questionTitle: `예약 ${id}`,
      questionContent: '첨부',
    };
    const upload = withKey({ form: question, files: [new File([file], '증빙.pdf')] });
    const inquiry = await obtain(member, 'POST /api/qna', upload);
    return { id, totalPrice, inquiryId: inquiry.id, fileId: inquiry.filesUrl[0].id, file };
  }

  return { trade, tally, insist, obtain };
}

/** The member has exactly these trades: none lost, none doubled, each paid once, each file whole. */
export async function expectExactly(member, trades) {
  const bookings = await member.ok('GET /api/booking');
  expect(bookings.map(({ id, status }) => [id, status]).reverse()).toEqual(
    trades.map(({ id }) => [id, '결제완료']),
  );
  const inquiries = await member.ok('GET /api/qna', { query: { size: 9999 } });
  expect(inquiries.content.map(({ id }) => id).reverse()).toEqual(
    trades.map((one) => one.inquiryId),
  );

  for (const { id, totalPrice, fileId, file } of trades) {
    const ledger = await member.ok('GET /api/booking/{id}/payments', { params: { id } });
    expect(ledger).toMatchObject({
      payments: [{ status: 'DONE', amount: totalPrice }],
      refunds: [],
    });
    const { bytes } = await member.call('GET /api/qna/file/{fileId}', { params: { fileId } });
    expect(bytes.equals(file), `attachment ${fileId}`).toBe(true);
  }
}
