import { Navigate } from '@workation/shared/host';
import type { ReactNode } from 'react';

export default function MypageIndex(): ReactNode {
  return <Navigate to="/mypage/profile" replace />;
}
