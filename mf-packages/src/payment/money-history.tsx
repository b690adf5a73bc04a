import type { Ledger, Payment, Refund } from '@workation/shared/contracts/payments';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import styles from './payment.module.css';

const METHODS: Record<string, string> = { CARD: '카드', TRANSFER: '계좌이체' };

export const REFUND_CAUSES: Record<string, string> = {
  CANCELLATION: '예약 취소',
  CHANGE: '예약 변경',
  GOODWILL: '부분 환불',
  WRONG_AMOUNT: '금액이 다른 입금',
  NOT_DUE: '기한이 지났거나 중복된 결제',
  OUTSIDE: '결제사에서 취소',
};

/** Money that never paid for anything. */
export const isStray = ({ cause }: Refund): boolean =>
  cause === 'WRONG_AMOUNT' || cause === 'NOT_DUE';

interface Entry {
  key: string;
  title: string;
  state: [label: string, tone: Tone];
  at: string;
  note?: ReactNode;
  amount: ReactNode;
}

function paymentState({ status, applied }: Payment): Entry['state'] {
  if (status === 'DONE') return applied ? ['완료', 'success'] : ['미반영', 'warning'];
  return status === 'FAILED' ? ['실패', 'danger'] : ['확인 중', 'neutral'];
}

function paymentEntry(payment: Payment): Entry {
  const { id, method, status, amount, failure, receiptUrl, updatedAt } = payment;
  return {
    key: `payment-${id}`,
    title: `${METHODS[method] ?? '기타'} 결제${payment.changeId ? ' (변경 차액)' : ''}`,
    state: paymentState(payment),
    at: updatedAt,
    note: receiptUrl ? <a href={receiptUrl}>매출전표 보기</a> : failure,
    amount: status === 'FAILED' ? <s>{formatWon(amount)}</s> : formatWon(amount),
  };
}

function refundEntry(refund: Refund): Entry {
  const { id, method, status, cause, amount, createdAt, completedAt, paidTo } = refund;
  return {
    key: `refund-${id}`,
    title: `${METHODS[method] ?? '기타'} 환불`,
    state: status === 'DONE' ? ['완료', 'success'] : ['처리 중', 'neutral'],
    at: completedAt ?? createdAt,
    note: [REFUND_CAUSES[cause], paidTo && `${paidTo} 계좌로 송금`].filter(Boolean).join(' · '),
    amount: `−${formatWon(amount)}`,
  };
}

/** Shows nothing until some money has moved, or tried to. */
export function MoneyHistory({
  ledger,
  children,
}: {
  ledger: Ledger;
  children?: ReactNode;
}): ReactNode {
  const entries = [...ledger.payments.map(paymentEntry), ...ledger.refunds.map(refundEntry)];
  if (entries.length === 0) return null;
  entries.sort((a, b) => a.at.localeCompare(b.at));
  return (
    <Card title="결제·환불 내역">
      <ul className={styles.amounts}>
        {entries.map(({ key, title, state: [label, tone], at, note, amount }) => (
          <li key={key}>
            <div>
              {title} <Badge tone={tone}>{label}</Badge>
              <small>{formatInstant(at)}</small>
              {note && <small>{note}</small>}
            </div>
            <span>{amount}</span>
          </li>
        ))}
      </ul>
      {children}
    </Card>
  );
}
