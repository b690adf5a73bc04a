import { useUser } from '@workation/shared/host';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './drawer.module.css';
import { MenuLinks } from './menu-links';
import { useLogout } from './use-logout';

function Panel({ onClose }: { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { user } = useUser();
  const { logOutToLogin } = useLogout();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={styles.drawer}
      aria-label="전체 메뉴"
      onClose={onClose}
      // Every link and button in it closes it, and so does the backdrop.
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget || (target as Element).closest('a, button')) {
          currentTarget.close();
        }
      }}
    >
      <nav aria-label="전체 메뉴">
        <button type="button" className={styles.close} aria-label="메뉴 닫기">
          <Icon name="close" size={24} />
        </button>
        <ul>
          <MenuLinks slot="main" />
        </ul>
        <ul>
          <MenuLinks slot="drawer" />
        </ul>
        <ul>
          {user ? (
            <li>
              <button type="button" onClick={logOutToLogin}>
                로그아웃
              </button>
            </li>
          ) : (
            <MenuLinks slot="anonymous" />
          )}
        </ul>
      </nav>
    </dialog>
  );
}

/** The narrow screen's navigation. */
export function Drawer(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.open}
        aria-label="메뉴 열기"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="menu" size={24} />
      </button>
      {isOpen && <Panel onClose={() => setOpen(false)} />}
    </>
  );
}
