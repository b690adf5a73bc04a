import { useQueryClient } from '@tanstack/react-query';
import { api, errorMessage } from '@workation/shared/client';
import type { BookingChange } from '@workation/shared/contracts/bookings';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';
import { useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import { useTapGuard } from '@workation/shared/lists/use-tap-guard';
import { formatDeadline } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { ChangeSummary } from '../../change/change-summary';
import styles from './bookings.module.css';
import { DeadlineBadge } from './deadline-badge';
import { STAFF_BOOKINGS_KEY } from './use-inbox';

const RESULTS: Record<string, string> = {
  완료: '변경을 승인해 예약이 변경되었습니다.',
  결제대기: '변경을 승인했습니다. 예약자가 차액을 결제하면 확정됩니다.',
  반려: '변경을 반려했습니다.',
};

/** A guest's open change, for the host to answer. */
export function ChangeCard({ change }: { change: BookingChange }): ReactNode {
  const [isRejecting, setRejecting] = useState(false);
  const client = useQueryClient();
  const { alert, toast } = useDialogs();
  const guardTap = useTapGuard();
  const params = { id: change.id };
  const answer = useAction({
    send: (rejection: { reason: string } | null, { headers }) =>
      rejection
        ? api('POST /api/console/changes/{id}/reject', { params, headers, body: rejection })
        : api('POST /api/console/changes/{id}/approve', { params, headers }),
    onSuccess({ status }) {
      guardTap();
      toast(RESULTS[status] ?? '처리했습니다.');
    },
    onSettled: () => void client.invalidateQueries({ queryKey: STAFF_BOOKINGS_KEY }),
  });
  const approve = (): void =>
    void answer.mutateAsync(null).catch((error: unknown) => alert(errorMessage(error)));
  const isAsked = change.status === '승인대기';

  return (
    <Card title="변경 요청" actions={<DeadlineBadge deadline={change.deadline} />}>
      <p>
        {change.deadline && formatDeadline(change.deadline)}{' '}
        {isAsked ? '답변하지' : '차액이 결제되지'} 않으면 변경 전 예약이 그대로 남습니다.
      </p>
      <ChangeSummary change={change} />
      {isAsked && (
        <div className={styles.actions}>
          <Button variant="secondary" onClick={() => setRejecting(true)}>
            변경 반려
          </Button>
          <Button busy={answer.isPending} onClick={approve}>
            변경 승인
          </Button>
        </div>
      )}
      {isRejecting && (
        <ReasonDialog
          title={`예약 ${change.bookingId}번 변경 반려`}
          label="반려 사유"
          submitLabel="반려하기"
          send={(reason) => answer.mutateAsync({ reason })}
          onClose={() => setRejecting(false)}
        >
          <p>사유는 예약자에게 전달되고, 예약은 변경 전 그대로 남습니다.</p>
        </ReasonDialog>
      )}
    </Card>
  );
}
