import type { WishlistItem } from '@workation/shared/contracts/catalog';
import { Link } from '@workation/shared/host';
import { useTapGuard } from '@workation/shared/lists/use-tap-guard';
import { SURCHARGE_NAME, SURCHARGE_PERCENT, formatWon } from '@workation/shared/rules/price';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import { useRemoveWish } from './use-wishlist';
import styles from './wishlist.module.css';

export function WishCard({ item }: { item: WishlistItem }): ReactNode {
  const {
    packageId,
    packageName,
    price,
    regType,
    region,
    city,
    files: [photo],
  } = item;
  const remove = useRemoveWish(packageId);
  const guardTap = useTapGuard();
  return (
    <li className={styles.card}>
      <Link className={styles.link} to={`/packages/${packageId}`}>
        {photo ? (
          <img
            className={styles.photo}
            src={photo.fileUrl}
            srcSet={photo.srcSet}
            sizes="(min-width: 560px) 300px, 100vw"
            alt=""
            loading="lazy"
          />
        ) : (
          <span className={styles.photo}>
            <Icon name="bed" size={40} />
          </span>
        )}
        <div className={styles.body}>
          <p className={styles.fine}>
            {region} {city}
          </p>
          <h2>{packageName}</h2>
          <p className={styles.price}>
            {price === null ? '가격 정보 없음' : `${formatWon(price)}~`}
          </p>
          {price !== null && regType === 'GOVERNMENT' && (
            <p className={styles.fine}>
              {SURCHARGE_NAME} {SURCHARGE_PERCENT}% 별도
            </p>
          )}
        </div>
      </Link>
      <button
        type="button"
        className={styles.heart}
        aria-label={`${packageName} 위시리스트에서 삭제`}
        onClick={() => {
          guardTap();
          remove.mutate();
        }}
      >
        <Icon name="heart" filled={!remove.isPending} />
      </button>
    </li>
  );
}
