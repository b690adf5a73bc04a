import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import { useLocation, useNavigate, useSearchParams, useUser } from '@workation/shared/host';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useKeptInAddress } from '../address/use-kept-in-address';
import styles from './heart.module.css';
import { useWish } from './use-wish';

function loginThenWish(pathname: string, packageId: number): string {
  const params = new URLSearchParams(location.search);
  params.set('wish', String(packageId));
  return `/login?${new URLSearchParams({ next: `${pathname}?${params}` })}`;
}

/** A visitor's press goes through login as `?wish=`, and takes effect on the way back. */
export function Heart({ of }: { of: Pick<PackageSummary, 'id' | 'name' | 'wishlist'> }): ReactNode {
  const { isWished, setWished } = useWish(of.id, of.wishlist);
  const { status } = useUser();
  const [params] = useSearchParams();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const button = useRef<HTMLButtonElement>(null);

  const isOwed = status === 'member' && params.get('wish') === String(of.id);
  useKeptInAddress(isOwed ? { wish: '' } : {});
  const keepPromise = useEffectEvent(() => {
    setWished(true);
    button.current?.scrollIntoView({ block: 'center', behavior: 'instant' });
  });
  useEffect(() => {
    if (isOwed) keepPromise();
  }, [isOwed]);

  return (
    <button
      ref={button}
      type="button"
      className={styles.heart}
      aria-label={`${of.name} 위시리스트`}
      aria-pressed={isWished}
      onClick={() =>
        status === 'anonymous'
          ? void navigate(loginThenWish(pathname, of.id))
          : setWished(!isWished)
      }
    >
      <Icon name="heart" filled={isWished} />
    </button>
  );
}
