import { Navigate, Outlet, matchPath, useLocation } from '@workation/shared/host';
import { SideLayout } from '@workation/shared/ui/side-layout';
import type { ReactNode } from 'react';
import SideMenu from './side-menu';

export default function MypageLayout(): ReactNode {
  const isIndex = matchPath('/mypage', useLocation().pathname) !== null;
  return (
    <SideLayout side={<SideMenu />}>
      {isIndex ? <Navigate to="/mypage/profile" replace /> : <Outlet />}
    </SideLayout>
  );
}
