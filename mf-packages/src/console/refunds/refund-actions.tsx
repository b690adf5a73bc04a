import { errorMessage } from '@workation/shared/client';
import type { QueuedRefund } from '@workation/shared/contracts/payments';
import { useDialogs } from '@workation/shared/host';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';
import { useTapGuard } from '@workation/shared/lists/use-tap-guard';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { type ReactNode, useState } from 'react';
import { isStray } from '../../payment/money-history';
import styles from '../bookings/bookings.module.css';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';
import { useCheckDeposit, useSettleRefund } from './use-refund-queue';

interface RefundActionsProps {
  refund: QueuedRefund;
  held: HeldRows<QueuedRefund>;
}

export function RefundActions({ refund, held }: RefundActionsProps): ReactNode {
  const { status, method, account, recordedBy, uncheckedDeposit, version } = refund;
  const [isVoiding, setVoiding] = useState(false);
  const { settle, isPending } = useSettleRefund(refund, held);
  const check = useCheckDeposit();
  const guardTap = useTapGuard();
  const outcome = held.outcomeOf(refund);
  const { alert, confirm } = useDialogs();
  const amount = formatWon(refund.amount);

  async function markSent(): Promise<void> {
    const detail = account
      ? `${account.bank} ${account.accountNo} (${account.holder})`
      : '예약자가 계좌를 입력하지 않았습니다. 따로 확인해 보낸 경우에만 완료해 주세요.';
    if (!(await confirm(`${amount}을 송금하셨습니까?`, { detail, okLabel: '송금 완료' }))) return;
    await settle({ kind: 'complete', version }).catch((error: unknown) =>
      alert(errorMessage(error)),
    );
  }

  async function checkDeposit(id: number): Promise<void> {
    const detail = `${recordedBy ?? '호스트'} 님이 기록한 예약 ${refund.bookingId}번의 입금입니다. 입금액은 예약 상세에 있습니다. 통장에 없으면 환불을 보내지 마세요.`;
    if (!(await confirm('통장에서 입금을 확인하셨습니까?', { detail, okLabel: '확인했습니다' })))
      return;
    guardTap();
    await check.mutateAsync(id).catch((error: unknown) => alert(errorMessage(error)));
  }

  const buttons = status === 'PENDING' && method === 'TRANSFER' && (
    <>
      {isStray(refund) && recordedBy && (
        <Button size="small" variant="secondary" onClick={() => setVoiding(true)}>
          잘못된 기록
        </Button>
      )}
      {uncheckedDeposit ? (
        <Button
          key="check"
          size="small"
          busy={check.isPending}
          onClick={() => checkDeposit(uncheckedDeposit)}
        >
          입금 대조
        </Button>
      ) : (
        <Button size="small" busy={isPending} onClick={markSent}>
          송금 완료
        </Button>
      )}
    </>
  );
  if (!outcome && !buttons) return null;

  return (
    <div className={styles.actions}>
      {outcome ? <RowOutcome {...outcome} /> : buttons}
      {isVoiding && (
        <ReasonDialog
          title="입금 기록 지우기"
          label="사유"
          submitLabel="기록 지우기"
          send={(reason) => settle({ kind: 'void', reason })}
          onClose={() => setVoiding(false)}
        >
          <p>{amount} 입금이 실제로는 없었을 때만 지워 주세요. 환불도 함께 사라집니다.</p>
        </ReasonDialog>
      )}
    </div>
  );
}
