import { Link, Outlet, useLocation, useSite } from '@workation/shared/host';
import type { ReactNode } from 'react';
import styles from './qna-layout.module.css';

export default function QnaLayout(): ReactNode {
  const { phone, email } = useSite().operator;
  const isWriting = useLocation().pathname.startsWith('/qna/register');
  return (
    <div className={styles.layout}>
      <nav className={styles.menu} aria-label="고객센터">
        <Link to="/qna/list" aria-current={!isWriting}>
          문의 내역
        </Link>
        <Link to="/qna/register" aria-current={isWriting}>
          문의 작성
        </Link>
      </nav>
      <div className={styles.content}>
        <Outlet />
      </div>
      <p className={styles.contact}>
        <strong>급한 일은 고객센터로</strong>
        <a href={`tel:${phone}`}>{phone}</a>
        <a href={`mailto:${email}`}>{email}</a>
      </p>
    </div>
  );
}
