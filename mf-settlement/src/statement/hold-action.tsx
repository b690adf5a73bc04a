import { api, errorMessage } from '@workation/shared/client';
import type { Statement } from '@workation/shared/contracts/settlement';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';
import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { type ReactNode, useState } from 'react';
import { useEntry } from '../use-books';

export function HoldAction({ statement }: { statement: Statement }): ReactNode {
  const { id, status, version, holdReason, exportedAt } = statement;
  const [isHolding, setHolding] = useState(false);
  const { alert, confirm } = useDialogs();
  const params = { id };
  const hold = useEntry((reason: string, { headers }) =>
    api('POST /api/console/settlements/{id}/hold', { params, headers, body: { reason } }),
  );
  const release = useEntry((_: void, { headers }) =>
    api('POST /api/console/settlements/{id}/release', { params, headers, body: { version } }),
  );

  async function askToRelease(): Promise<void> {
    const question = { detail: `보류 사유: ${holdReason}`, okLabel: '보류 풀기' };
    if (!(await confirm('이 정산서를 다시 지급대기로 돌릴까요?', question))) return;
    await release.mutateAsync().catch((error: unknown) => alert(errorMessage(error)));
  }

  return (
    <>
      {status === '지급대기' && (
        <Button variant="secondary" onClick={() => setHolding(true)}>
          지급 보류
        </Button>
      )}
      {status === '보류' && (
        <Button variant="secondary" busy={release.isPending} onClick={askToRelease}>
          보류 해제
        </Button>
      )}
      {isHolding && (
        <ReasonDialog
          title={`정산서 ${id}번 지급 보류`}
          label="보류 사유"
          submitLabel="보류하기"
          send={(reason) => hold.mutateAsync(reason)}
          onClose={() => setHolding(false)}
        >
          <p>
            사유는 호스트에게 전달됩니다.
            {exportedAt && ' 이미 이체 파일에 담긴 정산서이니, 그 파일에서도 빼 주세요.'}
          </p>
        </ReasonDialog>
      )}
    </>
  );
}
