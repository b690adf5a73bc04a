import { useUser } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import styles from './frame.module.css';

/** The reason is left to a press, since the page may be a pass that is held out to someone. */
export function SuspensionNote(): ReactNode {
  const reason = useUser().user?.suspensionReason;
  if (!reason) return null;
  return (
    <aside className={styles.suspension} aria-label="계정 안내">
      <Callout tone="warning">
        <strong>이용이 정지된 계정입니다.</strong> 새 예약은 할 수 없지만, 결제한 예약과 환불은
        그대로 이용할 수 있습니다.
        <details>
          <summary>사유 보기</summary>
          {reason} (이의가 있으면 1:1 문의로 알려 주세요.)
        </details>
      </Callout>
    </aside>
  );
}
