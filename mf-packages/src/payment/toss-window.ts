import type { CardOrder } from '@workation/shared/contracts/payments';

interface PaymentRequest extends Pick<CardOrder, 'orderId' | 'orderName'> {
  method: 'CARD';
  amount: { currency: 'KRW'; value: number };
  successUrl: string;
  failUrl: string;
}

declare global {
  interface Window {
    TossPayments?(clientKey: string): {
      payment(customer: { customerKey: string }): {
        requestPayment(request: PaymentRequest): Promise<void>;
      };
    };
  }
}

const CLOSED_BY_GUEST: readonly unknown[] = ['USER_CANCEL', 'PAY_PROCESS_CANCELED'];

export function isClosedByGuest(code: unknown): boolean {
  return CLOSED_BY_GUEST.includes(code);
}

function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

/** Leaves for Toss, which comes back to `returnPath` with `/success` or `/fail` added. */
export async function openTossWindow(order: CardOrder, returnPath: string): Promise<void> {
  const { sdkUrl, clientKey, orderId, orderName, amount } = order;
  if (!window.TossPayments) await loadScript(sdkUrl);
  if (!window.TossPayments) throw new Error('The script did not define TossPayments');
  try {
    await window
      .TossPayments(clientKey)
      .payment({ customerKey: 'ANONYMOUS' })
      .requestPayment({
        method: 'CARD',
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
