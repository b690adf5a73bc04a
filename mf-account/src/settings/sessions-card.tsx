import { formatInstant } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Row, Rows } from '../rows/rows';
import { useEndSessions, useSessions } from './use-sessions';

export function SessionsCard(): ReactNode {
  const sessions = useSessions();
  const end = useEndSessions();
  const endButton = (id: string | null, text: string, name?: string): ReactNode => (
    <Button
      variant="secondary"
      size="small"
      aria-label={name}
      busy={end.isPending && end.variables === id}
      onClick={() => end.mutate(id)}
    >
      {text}
    </Button>
  );
  const hasOthers = sessions.data?.some(({ current }) => !current);

  return (
    <Card title="로그인된 기기" actions={hasOthers && endButton(null, '다른 기기 모두 로그아웃')}>
      <QueryState query={sessions}>
        {(list) => (
          <Rows label="로그인된 기기">
            {list.map(({ id, device, current, createdAt, lastSeenAt }) => (
              <Row
                key={id}
                title={device}
                details={[
                  `로그인 ${formatInstant(createdAt)}`,
                  current ? null : `최근 사용 ${formatInstant(lastSeenAt)}`,
                ]}
                action={
                  current ? (
                    <Badge tone="brand">현재 기기</Badge>
                  ) : (
                    endButton(id, '로그아웃', `${device} 로그아웃`)
                  )
                }
              />
            ))}
          </Rows>
        )}
      </QueryState>
    </Card>
  );
}
