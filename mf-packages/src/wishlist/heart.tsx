import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import { useLocation, useNavigate, useUser } from '@workation/shared/host';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './heart.module.css';
import { useToggleWishlist } from './use-toggle-wishlist';

export function Heart({ of }: { of: Pick<PackageSummary, 'id' | 'name' | 'wishlist'> }): ReactNode {
  const { isWished, toggle } = useToggleWishlist(of.id, of.wishlist);
  const { status } = useUser();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const logIn = (): void => void navigate(`/login?next=${encodeURIComponent(pathname + search)}`);

  return (
    <button
      type="button"
      className={styles.heart}
      aria-label={`${of.name} 위시리스트`}
      aria-pressed={isWished}
      onClick={status === 'anonymous' ? logIn : toggle}
    >
      <Icon name="heart" filled={isWished} />
    </button>
  );
}
