import { useDialogs, useToday } from '@workation/shared/host';
import Checkbox from 'antd/es/checkbox';
import { type ReactNode, useState } from 'react';
import { errorMessage, saveFile } from '../client';
import type { PaidItem } from '../contracts/bank-fields';
import { type Attempt, useAction } from '../forms/use-action';
import { TRANSFER_LAYOUTS, type TransferLayout } from '../rules/banks';
import { formatWon } from '../rules/price';
import { Button } from '../ui/button';
import type { Column } from './data-table';
import { SelectFilter } from './filters';
import styles from './lists.module.css';

const LAYOUTS = Object.entries(TRANSFER_LAYOUTS).map(([value, label]) => ({ value, label }));

export interface Payout extends PaidItem {
  amount: number;
  /** It has been in a transfer file before, so it may have been sent. */
  wasFiled?: boolean;
}

interface PayoutOptions {
  /** Names the file, and each row's box: `정산서 12번 선택`. */
  noun: string;
  /** The rows on show that can be paid now. */
  payable: Payout[];
  fileUrl(query: { layout: TransferLayout; id: number[] }): string;
  markPaid(items: PaidItem[], attempt: Attempt): Promise<{ message: string }>;
  /** Reads the list again. */
  refresh(): Promise<unknown>;
}

export interface Payouts extends PayoutOptions {
  chosen: Payout[];
  choose(ids: number[]): void;
  column: Pick<Column<{ id: number }>, 'title' | 'width' | 'cell'>;
}

/** For a list whose rows are paid through a bank: give `column` to its table, and draw `PayoutBar`. */
export function usePayouts(options: PayoutOptions): Payouts {
  const { noun, payable } = options;
  const [ids, choose] = useState<number[]>([]);
  const cell = ({ id }: { id: number }): ReactNode =>
    payable.some((payout) => payout.id === id) && (
      <Checkbox
        className={styles.choice}
        aria-label={`${noun} ${id}번 선택`}
        checked={ids.includes(id)}
        onChange={({ target }) =>
          choose(target.checked ? [...ids, id] : ids.filter((one) => one !== id))
        }
      />
    );
  const chosen = payable.filter(({ id }) => ids.includes(id));
  return { ...options, chosen, choose, column: { title: '선택', width: 56, cell } };
}

export function PayoutBar({ payouts }: { payouts: Payouts }): ReactNode {
  const { noun, payable, chosen, choose, refresh } = payouts;
  const { alert, confirm, toast } = useDialogs();
  const today = useToday();
  const [layout, setLayout] = useState<TransferLayout>('shinhan');
  const outcome = {
    onSettled: refresh,
    onError: (error: Error) => void alert(errorMessage(error)),
  };
  const file = useAction({
    ...outcome,
    send: (id: number[]) =>
      saveFile(payouts.fileUrl({ layout, id }), `${noun} 대량이체 ${today}.xlsx`),
  });
  const pay = useAction({
    ...outcome,
    send: payouts.markPaid,
    onSuccess: ({ message }) => toast(message),
  });
  if (payable.length === 0) return null;
  const sum = `${chosen.length}건, ${formatWon(chosen.reduce((all, { amount }) => all + amount, 0))}`;

  async function download(): Promise<void> {
    const again = chosen.filter(({ wasFiled }) => wasFiled).length;
    const question = { detail: '이미 송금했다면 두 번 보내게 됩니다.', okLabel: '다시 내려받기' };
    if (again > 0 && !(await confirm(`${again}건은 이체 파일에 담은 적이 있습니다.`, question)))
      return;
    file.mutate(chosen.map(({ id }) => id));
  }

  async function markPaid(): Promise<void> {
    const detail =
      '은행에서 이체를 마친 뒤에 기록해 주세요. 받는 분에게 알림이 가고, 되돌릴 수 없습니다.';
    if (!(await confirm(`${sum}을 송금하셨습니까?`, { detail, okLabel: '지급 완료' }))) return;
    pay.mutate(chosen.map(({ id, version }) => ({ id, version })));
  }

  const isIdle = chosen.length === 0;
  return (
    <div className={styles.payouts} role="group" aria-label="한 번에 지급">
      <div className={styles.chosen}>
        <Checkbox
          className={styles.choice}
          checked={chosen.length === payable.length}
          onChange={({ target }) => choose(target.checked ? payable.map(({ id }) => id) : [])}
        >
          모두 선택
        </Checkbox>
        <strong aria-live="polite">{sum}</strong>
      </div>
      <SelectFilter
        label="이체 파일 양식"
        options={LAYOUTS}
        value={layout}
        onChange={(value) => setLayout(value as TransferLayout)}
      />
      <Button variant="secondary" disabled={isIdle} busy={file.isPending} onClick={download}>
        이체 파일 내려받기
      </Button>
      <Button disabled={isIdle} busy={pay.isPending} onClick={markPaid}>
        지급 완료로 기록
      </Button>
    </div>
  );
}
