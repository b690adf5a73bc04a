import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import { Link, useNavigate } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { formatPlace } from '@workation/shared/rules/regions';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import { formatOptions } from '../booking-panel/selection-params';
import { Carousel } from '../photos/carousel';
import { FromPrice } from '../summary/from-price';
import { readHashtags } from '../summary/hashtags';
import { OfficeFacts } from '../summary/office-facts';
import { publicLabel } from '../summary/public-label';
import { Heart } from '../wishlist/heart';
import styles from './package-card.module.css';

export const PHOTO_SIZES = '(min-width: 960px) 264px, (min-width: 560px) 46vw, 92vw';

export interface CardContext {
  /** A query string that carries the searched dates and party on to the booking panel. */
  carried?: string;
  showsOffice?: boolean;
  hasDates?: boolean;
}

interface PackageCardProps extends CardContext {
  item: PackageSummary;
  urgent: boolean;
}

export function PackageCard(props: PackageCardProps): ReactNode {
  const { item, urgent, carried = '', showsOffice, hasDates } = props;
  const { id, name, stay, officeFacts } = item;
  const navigate = useNavigate();
  const search = stay?.options ? `${carried}&options=${formatOptions(stay.options)}` : carried;
  const to = { pathname: `/packages/${id}`, search };
  const isGovernment = item.regType === 'GOVERNMENT';
  const label = publicLabel(item);

  return (
    <article className={styles.card}>
      <div className={styles.body}>
        <h3>
          <Link to={to}>{name}</Link>
        </h3>
        <p className={styles.place}>
          <Icon name="pin" size={14} />
          {formatPlace(item.region, item.city)}
          {showsOffice && officeFacts && ` · ${officeFacts.name}`}
        </p>
        <p className={styles.composition}>{item.composition}</p>
        <p className={styles.tags}>
          {readHashtags(item.hashTag).map((tag) => (
            <span key={tag}>{tag} </span>
          ))}
        </p>
        {showsOffice && officeFacts && <OfficeFacts facts={officeFacts} />}
        <div className={styles.prices}>
          <FromPrice of={item} />
          {hasDates && !stay && (
            <p className={styles.stay}>이 일정에는 빈 객실이 없어 오피스만 이용할 수 있어요.</p>
          )}
          {stay && (
            <p className={styles.stay}>
              <span>
                {stay.nights}박 · 객실 {stay.rooms}개{isGovernment && ' · 수수료 포함'}
              </span>
              <strong>총 {formatWon(stay.total)}</strong>
            </p>
          )}
        </div>
      </div>
      <div className={styles.picture}>
        <div className={styles.overlay}>
          {label && (
            <span className={styles.flag}>
              {label}
              {item.programmeCode && ' · 예상액 확인'}
            </span>
          )}
          <Heart of={item} />
        </div>
        <Carousel
          name={name}
          photos={item.files}
          sizes={PHOTO_SIZES}
          urgent={urgent}
          onOpen={() => void navigate(to)}
        />
      </div>
    </article>
  );
}
