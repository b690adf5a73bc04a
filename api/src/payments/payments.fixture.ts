import { setTimeout as sleep } from 'node:timers/promises';

export const REFUND_ACCOUNT = {
  bank: '가상은행',
  accountNo: '110-222-333444',
  holder: '시험 회원',
};

export const TAX_INVOICE = {
  kind: 'TAX_INVOICE',
  businessNo: '123-45-67891',
  company: '가상 주식회사',
  representative: '시험 대표',
  email: 'tax@example.com',
};

export const goodwill = (staff, { params }, amount, borneBy = 'HOST') =>
  staff.call('POST /api/console/bookings/{id}/refund', {
    params,
    body: { amount, borneBy, reason: '온수 고장' },
  });

/** Opens an order and passes the stand-in's window, as a browser would. Nothing is charged yet. */
export async function authoriseCard(server, member, id, behaviour = {}) {
  const { orderId, orderName, amount } = await member.ok('POST /api/booking/{id}/card/order', {
    params: { id },
  });
  const back = `${server.url}/back`;
  const order = new URLSearchParams({
    orderId,
    orderName,
    amount,
    successUrl: back,
    failUrl: back,
  });
  const { headers } = await fetch(`${server.url}/demo/toss/window?${order}`, {
    method: 'POST',
    body: new URLSearchParams(behaviour),
    redirect: 'manual',
  });
  const body = Object.fromEntries(new URL(headers.get('Location'), back).searchParams);
  const confirm = (changes) =>
    member.call('POST /api/booking/{id}/card/confirm', {
      params: { id },
      body: { ...body, ...changes },
    });
  return { ...body, confirm };
}

/** `behaviour` is `{onConfirm, onCancel}`, as chosen in the stand-in's window. */
export async function payByCard(server, member, id, behaviour) {
  const card = await authoriseCard(server, member, id, behaviour);
  return { ...card, reply: await card.confirm() };
}

/** What the provider's own books say that it holds for a booking. */
export async function heldByToss(server, bookingId) {
  const rows = await server.services.db
    .selectFrom('tossStandIn')
    .select('state')
    .where('orderId', 'like', `${bookingId}-%`)
    .execute();
  const approved = rows.map(({ state }) => state.payment).filter(({ approvedAt }) => approvedAt);
  return approved.reduce((sum, { balanceAmount }) => sum + balanceAmount, 0);
}

export function deposit(staff, id, amount, { headers, ...body } = {}) {
  const request = { params: { id }, body: { amount, ...body }, headers };
  return staff.call('POST /api/console/bookings/{id}/deposit', request);
}

export function refundsOf(server, bookingId) {
  const refunds = server.services.db.selectFrom('refunds').selectAll();
  return refunds.where('bookingId', '=', bookingId).orderBy('id').execute();
}

/** Waits for a job to bring about `condition`. The test's own time limit ends the wait. */
export async function until(condition) {
  while (!(await condition())) await sleep(50);
}

export function minutesLater(server, minutes) {
  return server.travelTo(new Date(server.services.clock.now().getTime() + minutes * 60_000));
}
