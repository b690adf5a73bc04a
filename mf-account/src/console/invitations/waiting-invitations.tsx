import { useDialogs } from '@workation/shared/host';
import { DataTable } from '@workation/shared/lists/data-table';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import { useHeldRows } from '@workation/shared/lists/use-held-rows';
import { formatInstant } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { type Invitation, useCancelInvitation, useInvitations } from './use-invitations';

export function WaitingInvitations(): ReactNode {
  const { data, error } = useInvitations();
  const held = useHeldRows(data);
  const cancel = useCancelInvitation();
  const { confirm } = useDialogs();
  if (error) return <Callout tone="warning">수락을 기다리는 초대를 불러오지 못했습니다.</Callout>;
  if (held.rows.length === 0) return null;

  async function askToCancel(invitation: Invitation): Promise<void> {
    const detail = `${invitation.email} 주소로 보낸 링크를 더는 쓸 수 없습니다.`;
    if (!(await confirm('초대를 취소하시겠습니까?', { detail }))) return;
    await held
      .handle(invitation, () => cancel.mutateAsync(invitation.id).then(() => ({ label: '취소됨' })))
      // The action has shown the failure.
      .catch(() => undefined);
  }

  return (
    <Card title="수락을 기다리는 초대">
      <DataTable
        label="수락을 기다리는 초대"
        rows={held.rows}
        columns={[
          { title: '이름', main: true, cell: ({ name }) => name },
          { title: '이메일', cell: ({ email }) => email },
          { title: '유효 기간', cell: ({ expiresAt }) => `${formatInstant(expiresAt)}까지` },
          {
            title: '관리',
            unlabelled: true,
            align: 'end',
            cell(invitation) {
              const outcome = held.outcomeOf(invitation);
              return outcome ? (
                <RowOutcome {...outcome} />
              ) : (
                <Button
                  variant="secondary"
                  size="small"
                  aria-label={`${invitation.name} 초대 취소`}
                  onClick={() => askToCancel(invitation)}
                >
                  초대 취소
                </Button>
              );
            },
          },
        ]}
      />
    </Card>
  );
}
