import { useUser } from '@workation/shared/host';
import { Icon } from '@workation/shared/ui/icon';
import { useIsServed } from '@workation/shared/ui/served';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import styles from './drawer.module.css';
import { MenuLinks } from './menu-links';
import { useLogout } from './use-logout';

const ID = 'drawer';

/** The browser's own commands work the drawer until the page is live, and with scripts off. */
const commanding = (command: 'show-modal' | 'close'): object => ({ command, commandfor: ID });

function Menus(): ReactNode {
  const { user } = useUser();
  const { logOutToLogin } = useLogout();
  return (
    <nav aria-label="전체 메뉴">
      <button
        type="button"
        className={styles.close}
        aria-label="메뉴 닫기"
        {...commanding('close')}
      >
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
  );
}

/** The narrow screen's navigation. */
export function Drawer(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const isServed = useIsServed();
  useLayoutEffect(() => setOpen(dialog.current?.open ?? false), []);

  return (
    <>
      <button
        type="button"
        className={styles.open}
        aria-label="메뉴 열기"
        aria-haspopup="dialog"
        {...commanding('show-modal')}
        onClick={() => {
          flushSync(() => setOpen(true));
          dialog.current?.showModal();
        }}
      >
        <Icon name="menu" size={24} />
      </button>
      {(isOpen || isServed) && (
        <dialog
          ref={dialog}
          id={ID}
          className={styles.drawer}
          aria-label="전체 메뉴"
          onClose={() => setOpen(false)}
          // Every link and button in it closes it, and so does the backdrop.
          onClick={({ target, currentTarget }) => {
            if (target === currentTarget || (target as Element).closest('a, button')) {
              currentTarget.close();
            }
          }}
        >
          <Menus />
        </dialog>
      )}
    </>
  );
}
