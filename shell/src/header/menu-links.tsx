import { NavLink, useLocation, useMenu } from '@workation/shared/host';
import type { MenuSlot } from '@workation/shared/release/manifest';
import { destinationAt, isEntryPath, withDestination } from '@workation/shared/rules/destination';
import { useIsServed } from '@workation/shared/ui/served';
import type { ReactNode } from 'react';

interface MenuLinksProps {
  slot: MenuSlot;
  /** Only the entries under this heading. Empty means those under none. */
  group?: string;
}

/** The list items of one menu, as the live remotes declare them. */
export function MenuLinks({ slot, group }: MenuLinksProps): ReactNode {
  const address = useLocation();
  // The server is never sent the hash.
  const next = destinationAt(useIsServed() ? { ...address, hash: '' } : address);
  return useMenu(slot)
    .filter((entry) => group === undefined || group === (entry.group ?? ''))
    .map(({ label, path }) => (
      <li key={label}>
        <NavLink to={isEntryPath(path) ? withDestination(path, next) : path}>{label}</NavLink>
      </li>
    ));
}
