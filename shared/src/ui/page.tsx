import { Link } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { listAddress } from '../lists/list-address';
import { Icon } from './icon';
import styles from './page.module.css';
import { useIsServed } from './served';

interface PageProps {
  /** The page's one h1. */
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** A list opens again as it was left. */
  back?: { to: string; label: string };
  width?: 'narrow' | 'medium' | 'wide';
  children?: ReactNode;
}

/**
 * A centred column with a heading, whose children are evenly spaced. A layout that has its own
 * margins, such as the console, sets `--page-padding: 0`.
 */
export function Page(props: PageProps): ReactNode {
  const { title, description, actions, back, width = 'wide', children } = props;
  const isServed = useIsServed();
  return (
    <div className={styles.page} data-width={width}>
      <div className={styles.heading}>
        <div>
          {back && (
            <Link className={styles.back} to={isServed ? back.to : listAddress(back.to)}>
              <Icon name="back" size={16} />
              {back.label}
            </Link>
          )}
          <h1 className={styles.title}>{title}</h1>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}
