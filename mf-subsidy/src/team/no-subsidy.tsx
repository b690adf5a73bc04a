import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';

export const NO_PROGRAMME =
  '이 패키지는 사이트에서 청구하는 지원사업과 연결되어 있지 않습니다. 대리 신청은 호스트가 따로 안내합니다.';

export function NoSubsidy({ reason }: { reason: string }): ReactNode {
  return (
    <Empty icon="info" title="이 예약에 배정된 지원금이 없습니다" description={reason}>
      <LinkButton variant="secondary" to="/subsidy">
        지원사업 둘러보기
      </LinkButton>
    </Empty>
  );
}
