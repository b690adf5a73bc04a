import { Link, useUser } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { AccountMenu } from './account-menu';
import { Drawer } from './drawer';
import styles from './header.module.css';
import { Logo } from './logo';
import { MenuLinks } from './menu-links';
import { useLogout } from './use-logout';

export function Header(): ReactNode {
  const { user, status } = useUser();
  const { logOutToLogin } = useLogout();
  return (
    <header className={styles.header}>
      <Link className={styles.logo} to="/" aria-label="workation 홈">
        <Logo />
        <span>workation</span>
      </Link>
      <nav className={styles.nav} aria-label="주 메뉴">
        <ul>
          <MenuLinks slot="main" />
        </ul>
      </nav>
      <div className={styles.end}>
        {status === 'anonymous' && (
          <ul className={styles.anonymous}>
            <MenuLinks slot="anonymous" />
          </ul>
        )}
        {user && (
          <>
            <AccountMenu user={user} />
            <button type="button" className={styles.logout} onClick={logOutToLogin}>
              로그아웃
            </button>
          </>
        )}
        <Drawer />
      </div>
    </header>
  );
}
