import { RowOutcome } from '@workation/shared/lists/row-outcome';
import { useHeldRows } from '@workation/shared/lists/use-held-rows';
import { formatInstant } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Row, Rows } from '../rows/rows';
import { type Session, useEndSessions, useSessions } from './use-sessions';

export function SessionsCard(): ReactNode {
  const sessions = useSessions();
  const held = useHeldRows(sessions.data);
  const end = useEndSessions();
  const isEnding = (id: string | null): boolean => end.isPending && end.variables === id;

  function actionOf(session: Session): ReactNode {
    if (session.current) return <Badge tone="brand">현재 기기</Badge>;
    const outcome = held.outcomeOf(session);
    if (outcome) return <RowOutcome {...outcome} />;
    const endOne = (): unknown =>
      held
        .handle(session, () => end.mutateAsync(session.id).then(() => ({ label: '로그아웃됨' })))
        // The action has shown the failure.
        .catch(() => undefined);
    return (
      <Button
        variant="secondary"
        size="small"
        aria-label={`${session.device} 로그아웃`}
        busy={isEnding(session.id)}
        onClick={endOne}
      >
        로그아웃
      </Button>
    );
  }

  const endOthers = sessions.data?.some(({ current }) => !current) && (
    <Button variant="secondary" size="small" busy={isEnding(null)} onClick={() => end.mutate(null)}>
      다른 기기 모두 로그아웃
    </Button>
  );

  return (
    <Card title="로그인된 기기" actions={endOthers}>
      <QueryState query={sessions}>
        {() => (
          <Rows label="로그인된 기기">
            {held.rows.map((session) => (
              <Row
                key={session.id}
                title={session.device}
                details={[
                  `로그인 ${formatInstant(session.createdAt)}`,
                  session.current ? null : `최근 사용 ${formatInstant(session.lastSeenAt)}`,
                ]}
                action={actionOf(session)}
              />
            ))}
          </Rows>
        )}
      </QueryState>
    </Card>
  );
}
