import { errorMessage } from '@workation/shared/client';
import type { TeamMember } from '@workation/shared/contracts/subsidy/teams';
import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';
import styles from './team.module.css';
import { useInviteAgain, useRemovePerson } from './use-team';

export const LEAVING_EFFECT = '초대 링크와 근무 패스는 쓸 수 없게 되고, 올린 서류는 삭제됩니다.';

interface PersonActionsProps {
  person: TeamMember;
  editable: boolean;
  onSwap(): void;
}

export function PersonActions({ person, editable, onSwap }: PersonActionsProps): ReactNode {
  const { id, name, status, companion } = person;
  const { alert, confirm } = useDialogs();
  const inviteAgain = useInviteAgain();
  const remove = useRemovePerson();
  const telling = { onError: (error: Error) => void alert(errorMessage(error)) };

  async function askToRemove(): Promise<void> {
    const options = {
      detail: companion ? undefined : LEAVING_EFFECT,
      okLabel: '빼기',
      danger: true,
    };
    if (await confirm(`${name}님을 명단에서 빼시겠습니까?`, options)) remove.mutate(id, telling);
  }
  const action = (label: string, onClick: () => void, busy = false) => (
    <Button
      variant="quiet"
      size="small"
      aria-label={`${name} ${label}`}
      busy={busy}
      onClick={onClick}
    >
      {label}
    </Button>
  );

  if (!editable && status !== '수락대기') return null;
  return (
    <div className={styles.personActions}>
      {status === '수락대기' &&
        action('다시 초대', () => inviteAgain.mutate(id, telling), inviteAgain.isPending)}
      {editable && action('교체', onSwap)}
      {editable && action('빼기', () => void askToRemove(), remove.isPending)}
    </div>
  );
}
