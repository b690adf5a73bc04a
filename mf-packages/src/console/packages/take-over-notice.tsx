import type { StrandedBookings } from '@workation/shared/contracts/bookings/take-over';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, required } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { MAX_REASON_LENGTH } from '@workation/shared/rules/booking-limits';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import styles from './take-over-notice.module.css';
import { useStrandedBookings, useTakeOver } from './use-take-over';

const RULES = [required('사유를 입력해 주세요.'), atMost(MAX_REASON_LENGTH)];

interface TakeOverDialogProps {
  packageId: number;
  stranded: StrandedBookings;
  onClose(): void;
}

function TakeOverDialog({ packageId, stranded, onClose }: TakeOverDialogProps): ReactNode {
  const { toast } = useDialogs();
  const takeOver = useTakeOver(packageId);
  return (
    <FormDialog
      title="예약 넘겨받기"
      submitLabel="넘겨받기"
      ignoreEnter
      version={stranded.version}
      initialValues={{ reason: '' }}
      onSubmit={async ({ reason }, { version }) => {
        const { count } = await takeOver.mutateAsync({ reason, version });
        toast(`예약 ${count}건을 넘겨받았습니다.`);
        onClose();
      }}
      onClose={onClose}
    >
      <p>
        예약 {stranded.count}건의 승인, 취소와 프런트 업무를 {stranded.leadHost} 님이 맡습니다. 이전
        호스트는 사유를 안내받고, 이 예약을 더 볼 수 없습니다.
      </p>
      <FormItem name="reason" label="사유" rules={RULES}>
        <Input.TextArea rows={3} />
      </FormItem>
    </FormDialog>
  );
}

/** Offers the lead host the bookings that an earlier one still holds, if there are any. */
export function TakeOverNotice({ saved }: { saved: ManagedPackage }): ReactNode {
  const { data, isLoadingError, refetch } = useStrandedBookings(saved);
  // Kept as shown, since after a lost reply none are left and the dialog must still learn that.
  const [offered, setOffered] = useState<StrandedBookings>();
  return (
    <>
      {isLoadingError && (
        <Callout tone="neutral">
          <div className={styles.notice}>
            <p>이전 호스트에게 남은 예약이 있는지 확인하지 못했습니다.</p>
            <Button variant="secondary" size="small" onClick={() => void refetch()}>
              다시 확인
            </Button>
          </div>
        </Callout>
      )}
      {data && data.count > 0 && (
        <Callout tone="warning">
          <div className={styles.notice}>
            <p>
              이전 호스트({data.formerHosts.join(', ')})가 아직 맡고 있는 예약이 {data.count}건
              있습니다.
            </p>
            <Button variant="secondary" size="small" onClick={() => setOffered(data)}>
              예약 넘겨받기
            </Button>
          </div>
        </Callout>
      )}
      {offered && (
        <TakeOverDialog
          packageId={saved.id}
          stranded={data?.count ? data : offered}
          onClose={() => setOffered(undefined)}
        />
      )}
    </>
  );
}
