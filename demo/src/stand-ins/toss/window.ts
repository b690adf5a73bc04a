import { randomUUID } from 'node:crypto';
import { STAND_IN_PATH } from '@workation/api/payments';
import { type Services, validate } from '@workation/api/platform';
import { inSitePath } from '@workation/shared/rules/account';
import { formatWon } from '@workation/shared/rules/price';
import { cleanText } from '@workation/shared/rules/text';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { CANCEL_BEHAVIOURS, CONFIRM_BEHAVIOURS, type Entry } from './books';
import { tossTime } from './provider';

const SDK = `window.TossPayments = () => ({
  payment: ({ customerKey = '' }) => ({
    requestPayment: ({ amount, orderId, orderName, successUrl, failUrl, windowTarget = 'iframe' }) =>
      new Promise(() => {
        const order = { amount: amount.value, orderId, orderName, successUrl, failUrl };
        const query = new URLSearchParams({ ...order, customerKey, windowTarget });
        location.assign('${STAND_IN_PATH}/window?' + query);
      }),
  }),
});`;

const STYLE = `
body { margin: 0; padding: 32px 16px; background: #eef2f7; color: #191f28; font: 16px/1.6 system-ui, sans-serif; word-break: keep-all; overflow-wrap: anywhere }
form { display: grid; gap: 10px; max-width: 340px; margin: auto; padding: 24px; border-radius: 20px; background: #fff }
h1, h2, p { margin: 0 } h1 { font-size: 20px } h2 { margin-top: 16px; font-size: 15px } strong { font-size: 28px }
button, select { width: 100%; padding: 12px; border: 1px solid #8b95a1; border-radius: 12px; background: none; color: inherit; font: inherit }
[role=alert] { color: #b42318 }
[value=approve] { border: 0; background: #1b5fd1; color: #fff; font-weight: 700 }`;

/** The stand-in only ever sends a browser back into this site. */
const returnPath = z.url().transform((url) => inSitePath(new URL(url).pathname));
const namesOf = <Name extends string>(labels: Record<Name, string>) =>
  Object.keys(labels) as Name[];

const order = z.object({
  orderId: z.string().regex(/^[\w-]{6,64}$/),
  orderName: z.string().overwrite(cleanText),
  amount: z.coerce.number().int().positive(),
  successUrl: returnPath,
  failUrl: returnPath,
  customerKey: z.string().default('@@ANONYMOUS'),
  windowTarget: z.string().default('self'),
});

const choice = z.object({
  onConfirm: z.enum([...namesOf(CONFIRM_BEHAVIOURS), 'close']).default('approve'),
  onCancel: z.enum(namesOf(CANCEL_BEHAVIOURS)).default('accept'),
});

/**
 * What would go wrong at Toss. The window raises an alert, on which the browser tests fail. It does
 * not refuse, because the first release's remote has both faults and must still be able to pay.
 */
function faultsOf({ customerKey, windowTarget }: z.output<typeof order>): string[] {
  return [
    ...(/[-_=.@]/.test(customerKey) ? [] : ['customerKey가 @@ANONYMOUS도, 고유한 키도 아닙니다.']),
    ...(windowTarget === 'self' ? [] : ['iframe으로 열면 카드사 화면이 보안 정책에 막힙니다.']),
  ];
}

function windowPage(asked: z.output<typeof order>): string {
  const { orderName, amount } = asked;
  const alerts = faultsOf(asked).map((fault) => `<p role="alert">연동 오류: ${fault}</p>`);
  const name = orderName.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const [pay, ...faults] = Object.entries(CONFIRM_BEHAVIOURS).map(
    ([value, label]) => `<button name="onConfirm" value="${value}">${label}</button>`,
  );
  const refunds = Object.entries(CANCEL_BEHAVIOURS).map(
    ([value, label]) => `<option value="${value}">${label}</option>`,
  );
  return `<!doctype html>
<html lang="ko"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>카드 결제 (데모)</title><style>${STYLE}</style>
<main><form method="post"><h1>카드 결제 (데모)</h1>
<p>토스페이먼츠를 대신하는 데모 결제창입니다. 실제로 청구되지 않습니다.</p>${alerts.join('')}
<p>${name}<br><strong>${formatWon(amount)}</strong></p>
${pay}<button name="onConfirm" value="close">결제창 닫기</button>
<h2>오류 상황 재현</h2>${faults.join('')}
<label for="refund">나중에 환불할 때</label><select id="refund" name="onCancel">${refunds.join('')}</select>
</form></main></html>`;
}

/** The browser's side of Toss Payments: its script, and a window that authorises any card. */
export function standInWindow(app: FastifyInstance, { db, clock }: Services): void {
  app.get('/v2/standard', (_, reply) => reply.type('text/javascript; charset=utf-8').send(SDK));

  app.get('/window', (request, reply) =>
    reply.type('text/html; charset=utf-8').send(windowPage(validate(order, request.query))),
  );

  app.post('/window', async (request, reply) => {
    const { orderId, orderName, amount, successUrl, failUrl } = validate(order, request.query);
    const { onConfirm, onCancel } = validate(choice, request.body ?? {});
    const back = (path: string, query: Record<string, string>) =>
      reply.redirect(`${path}?${String(new URLSearchParams(query))}`, 303);
    if (onConfirm === 'close') {
      return back(failUrl, {
        code: 'PAY_PROCESS_CANCELED',
        message: '사용자가 결제를 취소했습니다.',
      });
    }

    const paymentKey = `demo_${randomUUID()}`;
    const payment: Entry['payment'] = {
      paymentKey,
      orderId,
      orderName,
      status: 'IN_PROGRESS',
      totalAmount: amount,
      balanceAmount: amount,
      requestedAt: tossTime(clock.now()),
      approvedAt: null,
      failure: null,
      cancels: null,
    };
    const state = JSON.stringify({ payment, onConfirm, onCancel, answered: {} } satisfies Entry);
    const isNew = await db
      .insertInto('tossStandIn')
      .values({ orderId, paymentKey, state })
      .onConflict((conflict) => conflict.doNothing())
      .returning('orderId')
      .executeTakeFirst();
    return isNew
      ? back(successUrl, { paymentKey, orderId, amount: String(amount) })
      : back(failUrl, {
          code: 'DUPLICATED_ORDER_ID',
          message: '이미 사용한 주문번호입니다.',
          orderId,
        });
  });
}
