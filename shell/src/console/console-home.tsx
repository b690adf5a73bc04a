import { Navigate, useMenu } from '@workation/shared/host';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';

/** `/console` is whichever staff page comes first for this role. */
export default function ConsoleHome(): ReactNode {
  const [first] = useMenu('console');
  if (first) return <Navigate replace to={first.path} />;
  return <Empty as="h1" title="이용할 수 있는 관리 메뉴가 없습니다" />;
}
