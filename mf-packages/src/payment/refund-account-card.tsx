import { errorMessage } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { type FormEvent, type ReactNode, useState } from 'react';
import { AccountFields, NO_ACCOUNT, refusedField } from './account-fields';
import styles from './payment.module.css';
import type { BookingMoney } from './use-booking-money';
import { useSaveRefundAccount } from './use-save-refund-account';

/** Shows only while a refund waits to be sent by transfer. */
export function RefundAccountCard({ booking, ledger }: BookingMoney): ReactNode {
  const [account, setAccount] = useState(NO_ACCOUNT);
  const [isChanging, setChanging] = useState(false);
  const save = useSaveRefundAccount(booking.id);
  const { toast } = useDialogs();
  if (!ledger.refunds.some(({ method, status }) => method === 'TRANSFER' && status === 'PENDING'))
    return null;

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate(account, {
      onSuccess() {
        setChanging(false);
        toast('환불 계좌를 저장했습니다.');
      },
    });
  }

  return (
    <Card title="환불 계좌">
      {ledger.refundAccount && !isChanging ? (
        <p className={styles.beside}>
          {ledger.refundAccount} 계좌로 보내 드립니다.
          <Button variant="secondary" size="small" onClick={() => setChanging(true)}>
            계좌 변경
          </Button>
        </p>
      ) : (
        <form className={styles.stack} onSubmit={submit}>
          <p className={styles.note}>환불받을 계좌를 알려 주시면 담당자가 보내 드립니다.</p>
          <AccountFields value={account} onChange={setAccount} error={save.error} />
          {save.error && !refusedField(save.error) && (
            <Callout tone="danger">{errorMessage(save.error)}</Callout>
          )}
          <Button type="submit" busy={save.isPending}>
            환불 계좌 저장
          </Button>
        </form>
      )}
    </Card>
  );
}
