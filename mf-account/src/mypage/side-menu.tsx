import { NavLink, useMenu, useUser } from '@workation/shared/host';
import { roleLabel } from '@workation/shared/rules/roles';
import { type ReactNode, useState } from 'react';
import styles from './side-menu.module.css';

function MemberBadge(): ReactNode {
  const { user } = useUser();
  const [isPictureBroken, setPictureBroken] = useState(false);
  if (!user) return null;
  return (
    <p className={styles.member}>
      {user.profileImageUrl && !isPictureBroken ? (
        <img
          className={styles.avatar}
          src={user.profileImageUrl}
          alt=""
          referrerPolicy="no-referrer"
          onError={() => setPictureBroken(true)}
        />
      ) : (
        <span className={styles.avatar} aria-hidden>
          {[...user.name][0]}
        </span>
      )}
      <strong>{user.name}님</strong>
      {roleLabel(user.userRole)}
    </p>
  );
}

/** The side menu is the account menu, so another remote's entries appear in both. */
export default function SideMenu(): ReactNode {
  return (
    <div className={styles.side}>
      <MemberBadge />
      <nav className={styles.menu} aria-label="마이페이지">
        {useMenu('account').map(({ path, label }) => (
          <NavLink key={path} to={path}>
            {label}
          </NavLink>
        ))}
      </nav>
    </div>
  );
}
