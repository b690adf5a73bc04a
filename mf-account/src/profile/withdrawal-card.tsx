import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { Hint } from '../rows/rows';
import styles from './profile.module.css';
import { useWithdrawal } from './use-withdrawal';

export function WithdrawalCard(): ReactNode {
  const { start, isBusy, blockers } = useWithdrawal();
  const withdraw = (
    <Button variant="secondary" size="small" busy={isBusy} onClick={() => start()}>
      회원 탈퇴
    </Button>
  );
  return (
    <Card title="계정 삭제" actions={withdraw}>
      <Hint>
        탈퇴하면 비밀번호, 로그인 기록, 소셜 계정 연결, 프로필과 위시리스트가 바로 삭제됩니다. 법에
        따라 계약·결제 기록은 5년, 문의 기록은 3년 동안 따로 보관한 뒤 파기합니다. 후기는 사진을
        지우고 익명으로 남으니, 원하지 않으면 먼저 삭제해 주세요.
      </Hint>
      {blockers.length > 0 && (
        <Callout tone="danger">
          <strong>아직 탈퇴할 수 없습니다.</strong>
          <ul className={styles.blockers}>
            {blockers.map((blocker) => (
              <li key={blocker}>{blocker}</li>
            ))}
          </ul>
        </Callout>
      )}
    </Card>
  );
}
