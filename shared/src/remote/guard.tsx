import { Navigate, useDialogs, useLocation, useUser } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { errorMessage } from '../client';
import { destinationAt, withDestination } from '../rules/destination';
import { type Access, mayAccess } from '../rules/roles';
import { LinkButton } from '../ui/link-button';
import { Empty, ErrorState } from '../ui/states';

interface GuardProps {
  access: Access;
  children: ReactNode;
}

/** Shows a page only to those who may open it. The server checks every call again. */
export function Guard({ access, children }: GuardProps): ReactNode {
  const { user, status, refresh } = useUser();
  const { toast } = useDialogs();
  const address = useLocation();
  if (mayAccess(access, user?.userRole)) return children;

  if (status === 'anonymous') {
    return <Navigate replace to={withDestination('/login', destinationAt(address))} />;
  }
  if (status === 'unknown') {
    return (
      <ErrorState
        as="h1"
        title="로그인 상태를 확인하지 못했습니다"
        description="서버에 잠시 연결할 수 없습니다. 잠시 후 다시 시도해 주세요."
        onRetry={() => refresh().catch((error: unknown) => toast(errorMessage(error), 'error'))}
      />
    );
  }
  return (
    <Empty
      as="h1"
      icon="lock"
      title="이 페이지를 볼 권한이 없습니다"
      description="담당자 전용 페이지입니다. 권한이 필요하면 운영자에게 문의해 주세요."
    >
      <LinkButton to="/">홈으로</LinkButton>
    </Empty>
  );
}
