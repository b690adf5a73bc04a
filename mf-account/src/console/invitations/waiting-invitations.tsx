import { useDialogs } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { Row, Rows } from '../../rows/rows';
import { useCancelInvitation, useInvitations } from './use-invitations';

export function WaitingInvitations(): ReactNode {
  const { data: invitations = [], error } = useInvitations();
  const cancel = useCancelInvitation();
  const { confirm } = useDialogs();
  if (error) return <Callout tone="warning">수락을 기다리는 초대를 불러오지 못했습니다.</Callout>;
  if (invitations.length === 0) return null;

  async function askToCancel(id: number, email: string): Promise<void> {
    const detail = `${email} 주소로 보낸 링크를 더는 쓸 수 없습니다.`;
    if (await confirm('초대를 취소하시겠습니까?', { detail })) cancel.mutate(id);
  }

  return (
    <Card title="수락을 기다리는 초대">
      <Rows label="수락을 기다리는 초대">
        {invitations.map(({ id, name, email, expiresAt }) => (
          <Row
            key={id}
            title={name}
            details={[email, `${formatInstant(expiresAt)}까지 유효`]}
            action={
              <Button
                variant="secondary"
                size="small"
                aria-label={`${name} 초대 취소`}
                onClick={() => askToCancel(id, email)}
              >
                초대 취소
              </Button>
            }
          />
        ))}
      </Rows>
    </Card>
  );
}
