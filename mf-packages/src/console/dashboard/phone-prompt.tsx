import { useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import { Link } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

/** A host who is reached only by mail lets requests expire unseen. */
export function PhonePrompt(): ReactNode {
  const { data } = useQuery({ queryKey: ['phone'], queryFn: () => api('GET /api/member/phone') });
  if (!data?.isOffered || data.isConfirmed) return null;
  return (
    <Callout tone="info">
      휴대폰 번호를 인증하면 새 예약 요청을 알림톡이나 문자로도 받습니다.{' '}
      <Link to="/mypage/settings">번호 인증하기</Link>
    </Callout>
  );
}
