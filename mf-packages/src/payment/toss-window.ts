import { ANONYMOUS, loadTossPayments } from '@tosspayments/tosspayments-sdk';
import type { CardOrder } from '@workation/shared/contracts/payments';

const CLOSED_BY_GUEST: readonly unknown[] = ['USER_CANCEL', 'PAY_PROCESS_CANCELED'];

export function isClosedByGuest(code: unknown): boolean {
  return CLOSED_BY_GUEST.includes(code);
}

/** Leaves for Toss, which comes back to `returnPath` with `/success` or `/fail` added. */
export async function openTossWindow(order: CardOrder, returnPath: string): Promise<void> {
  const { sdkUrl, clientKey, orderId, orderName, amount } = order;
  const toss = await loadTossPayments(clientKey, { src: sdkUrl });
  try {
    await toss.payment({ customerKey: ANONYMOUS }).requestPayment({
      method: 'CARD',
      // In a frame, each card issuer's host would have to be in the Content-Security-Policy.
      windowTarget: 'self',
      amount: { currency: 'KRW', value: amount },
      orderId,
      orderName,
      successUrl: `${location.origin}${returnPath}/success`,
      failUrl: `${location.origin}${returnPath}/fail`,
    });
  } catch (error) {
    if (!isClosedByGuest((error as { code?: string } | undefined)?.code)) throw error;
  }
}
