import { z } from 'zod';
import type { Services } from '../../platform';
import { tossSettings } from './toss-settings';

const tossPayment = z.object({
  paymentKey: z.string(),
  orderId: z.string(),
  status: z.string(),
  totalAmount: z.number().int(),
  balanceAmount: z.number().int(),
  receipt: z.object({ url: z.string() }).nullish(),
  failure: z.object({ message: z.string() }).nullish(),
});

const tossError = z.object({ code: z.string(), message: z.string() });

export type TossPayment = z.infer<typeof tossPayment>;

/** `refused` means that no money moved. After `unknown` it may have, so look the payment up. */
export type TossAnswer =
  | { kind: 'payment'; payment: TossPayment }
  | { kind: 'refused'; code: string; message: string }
  /** No money moved, but it may later. Toss will repeat this error for the key, so use a new one. */
  | { kind: 'later' }
  /** `isKeySpent` when Toss did answer, and will repeat that error for this idempotency key. */
  | { kind: 'unknown'; isKeySpent: boolean };

/** Client errors that nevertheless leave the outcome open. */
const OPEN_OUTCOMES = [
  'ALREADY_PROCESSED_PAYMENT',
  'ALREADY_CANCELED_PAYMENT',
  'ALREADY_PROCESSING_REQUEST',
  'IDEMPOTENT_REQUEST_PROCESSING',
  'PROVIDER_ERROR',
];

/** These come as 400 or 403, like a refusal, but say nothing about the card or the payment. */
const PASSING_ERRORS = [
  'FORBIDDEN_CONSECUTIVE_REQUEST',
  'NOT_AVAILABLE_BANK',
  'INVALID_API_KEY',
  'INCORRECT_BASIC_AUTH_FORMAT',
];

/** A wrong key or a rate limit says nothing about an earlier try of the same request. */
const REFUSING_STATUSES = [400, 403, 404];

async function callToss(
  { settings, log }: Services,
  path: string,
  post?: { key: string; body: object },
): Promise<TossAnswer> {
  try {
    const toss = tossSettings(settings);
    if (!toss) throw new Error('Toss Payments is not configured');
    const response = await fetch(toss.apiUrl + path, {
      method: post ? 'POST' : 'GET',
      headers: {
        Authorization: `Basic ${btoa(`${toss.secretKey}:`)}`,
        ...(post && { 'Content-Type': 'application/json', 'Idempotency-Key': post.key }),
      },
      body: post && JSON.stringify(post.body),
      signal: AbortSignal.timeout(toss.timeoutMs),
    });
    const body: unknown = await response.json();
    if (response.ok) return { kind: 'payment', payment: tossPayment.parse(body) };

    const { code, message } = tossError.parse(body);
    log.warn({ status: response.status, code }, 'Toss Payments answered with an error');
    if (PASSING_ERRORS.includes(code)) return { kind: 'later' };
    const isRefusal = REFUSING_STATUSES.includes(response.status) && !OPEN_OUTCOMES.includes(code);
    if (isRefusal) return { kind: 'refused', code, message };
    return { kind: 'unknown', isKeySpent: response.status === 400 || response.status >= 500 };
  } catch (error) {
    log.warn({ err: error }, 'Toss Payments gave no usable answer');
    return { kind: 'unknown', isKeySpent: false };
  }
}

export function confirmAtToss(
  services: Services,
  key: string,
  body: { paymentKey: string; orderId: string; amount: number },
): Promise<TossAnswer> {
  return callToss(services, '/v1/payments/confirm', { key, body });
}

/** `cancelAmount` is always sent, since leaving it out refunds everything. */
export function cancelAtToss(
  services: Services,
  key: string,
  paymentKey: string,
  body: { cancelAmount: number; cancelReason: string },
): Promise<TossAnswer> {
  return callToss(services, `/v1/payments/${encodeURIComponent(paymentKey)}/cancel`, { key, body });
}

/** It is `refused` only when Toss has no such payment. Any other error leaves that `unknown`. */
export async function lookUpAtToss(services: Services, orderId: string): Promise<TossAnswer> {
  const answer = await callToss(services, `/v1/payments/orders/${encodeURIComponent(orderId)}`);
  const isMissing = answer.kind === 'refused' && answer.code.startsWith('NOT_FOUND');
  return answer.kind === 'payment' || isMissing ? answer : { kind: 'unknown', isKeySpent: false };
}
