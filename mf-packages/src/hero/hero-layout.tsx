import type { ReactNode } from 'react';
import { Outlet } from '@workation/shared/host';

export default function Unbuilt(): ReactNode {
  return <Outlet />;
}
