import type { User } from '@workation/shared/contracts/auth';
import { roleLabel } from '@workation/shared/rules/roles';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { NotificationSwitch } from '../notifications/notification-switch';
import styles from './account-menu.module.css';
import { MenuLinks } from './menu-links';
import { useLogout } from './use-logout';

function Avatar({ user }: { user: User & { profileImage?: string } }): ReactNode {
  const [isBroken, setBroken] = useState(false);
  const picture = user.profileImageUrl ?? user.profileImage;
  return (
    <span className={styles.avatar} aria-hidden>
      {picture && !isBroken ? (
        <img src={picture} alt="" referrerPolicy="no-referrer" onError={() => setBroken(true)} />
      ) : (
        [...user.name][0]
      )}
    </span>
  );
}

export function AccountMenu({ user }: { user: User }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const { logOutToHome } = useLogout();

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    };
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    document.addEventListener('keydown', closeOnEscape, listening);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div ref={menu} className={styles.menu}>
      <button
        ref={button}
        type="button"
        className={styles.button}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Avatar user={user} />
        <span className={styles.who}>
          <small>{roleLabel(user.userRole)}</small> <b>{user.name}님</b>
        </span>
        <span className="visually-hidden"> 계정 메뉴</span>
        <Icon name="down" size={16} />
      </button>
      {isOpen && (
        <ul
          className={styles.list}
          aria-label="계정 메뉴"
          onClick={({ target }) => (target as Element).closest('a') && setOpen(false)}
        >
          <MenuLinks slot="account" />
          <li>
            <NotificationSwitch />
          </li>
          <li>
            <button type="button" onClick={logOutToHome}>
              로그아웃
            </button>
          </li>
        </ul>
      )}
    </div>
  );
}
