import { useLocation } from '@workation/shared/host';
import { type ReactNode, useEffect, useRef } from 'react';
import { MenuLinks } from '../header/menu-links';
import styles from './console-frame.module.css';

/** The menu around every area's staff pages. */
export function ConsoleFrame({ children }: { children: ReactNode }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const { pathname } = useLocation();
  // On a phone the menu is a strip, and the current entry may lie beyond its edge.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (list.current && current) list.current.scrollLeft = current.offsetLeft - current.offsetWidth;
  }, [pathname]);

  return (
    <div className={styles.console}>
      <nav className={styles.menu} aria-label="관리 콘솔">
        <ul ref={list}>
          <MenuLinks slot="console" />
        </ul>
      </nav>
      <div className={styles.page}>{children}</div>
    </div>
  );
}
