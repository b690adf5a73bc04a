import { FormDialog } from '@workation/shared/forms/form-dialog';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';
import { useDialogs } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { Callout } from '@workation/shared/ui/callout';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { type ListedMember, useSuspension } from './use-members';

/** Suspends a member, or lifts the suspension that they have. */
export function SuspensionDialog({
  member,
  onClose,
}: {
  member: ListedMember;
  onClose(): void;
}): ReactNode {
  const { name, email, role, suspension } = member;
  const { suspend, lift } = useSuspension(member.id);
  const { toast } = useDialogs();
  const who = (
    <p>
      <strong>{name}</strong> {email}
    </p>
  );

  if (suspension) {
    return (
      <FormDialog
        title="정지 해제"
        submitLabel="정지 해제"
        initialValues={{}}
        version={suspension.version}
        onSubmit={async (_, { version }) => {
          await lift.mutateAsync(version);
          onClose();
          toast(`${name}님의 정지를 풀었습니다.`);
        }}
        onClose={onClose}
      >
        {who}
        <Facts
          items={[
            ['정지 일시', formatInstant(suspension.since)],
            ['사유', suspension.reason],
          ]}
        />
      </FormDialog>
    );
  }

  return (
    <ReasonDialog
      title="이용 정지"
      label="정지 사유"
      submitLabel="정지"
      send={(reason) =>
        suspend.mutateAsync(reason).then(() => toast(`${name}님의 이용을 정지했습니다.`))
      }
      onClose={onClose}
    >
      {who}
      <p>
        새 예약과 결제, 관리 콘솔을 쓸 수 없게 됩니다. 결제한 예약과 환불은 그대로이고, 사유는
        회원에게 보입니다.
      </p>
      {role === 'HOST' && (
        <Callout tone="warning">
          정지된 동안 이 호스트의 패키지는 새 예약을 받지 않습니다. 이미 받은 예약은 운영자가 맡아
          주세요.
        </Callout>
      )}
    </ReasonDialog>
  );
}
