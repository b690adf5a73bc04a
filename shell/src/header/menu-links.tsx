import { NavLink, useMenu } from '@workation/shared/host';
import type { MenuSlot } from '@workation/shared/release/manifest';
import type { ReactNode } from 'react';

/** The list items of one menu, as the live remotes declare them. */
export function MenuLinks({ slot }: { slot: MenuSlot }): ReactNode {
  return useMenu(slot).map(({ label, path }) => (
    <li key={label}>
      <NavLink to={path}>{label}</NavLink>
    </li>
  ));
}
