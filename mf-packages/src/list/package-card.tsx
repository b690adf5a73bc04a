import type { SearchResult } from '@workation/shared/contracts/catalog/search';
import { Link, useNavigate } from '@workation/shared/host';
import { formatPlace } from '@workation/shared/rules/regions';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import { formatOptions } from '../booking-panel/selection-params';
import { Carousel } from '../photos/carousel';
import { readHashtags } from '../summary/hashtags';
import { OfficeFacts } from '../summary/office-facts';
import { publicLabel } from '../summary/public-label';
import { Rating } from '../summary/rating';
import { WorkFacts } from '../summary/work-facts';
import { Heart } from '../wishlist/heart';
import { CardPrice } from './card-price';
import styles from './package-card.module.css';

const PHOTO_SIZES = '(min-width: 960px) 264px, (min-width: 560px) 46vw, 92vw';

export interface CardContext {
  /** A query string that carries the searched dates and party on to the booking panel. */
  carried?: string;
  showsOffice?: boolean;
  /** The search chose each card's dates. */
  showsDates?: boolean;
}

interface PackageCardProps extends CardContext {
  item: SearchResult;
  urgent: boolean;
}

/** Opens the booking panel on the very stay that the card priced. */
function panelQuery({ stay }: SearchResult, carried: string): string {
  const params = new URLSearchParams(carried);
  const { checkIn, checkOut, options = [] } = stay ?? {};
  const priced = { checkIn, checkOut, options: formatOptions(options) };
  for (const [name, value] of Object.entries(priced)) if (value) params.set(name, value);
  return String(params);
}

export function PackageCard(props: PackageCardProps): ReactNode {
  const { item, urgent, carried = '', showsOffice, showsDates } = props;
  const { id, name, officeFacts } = item;
  const navigate = useNavigate();
  const to = { pathname: `/packages/${id}`, search: panelQuery(item, carried) };
  const label = publicLabel(item);
  const office = showsOffice ? officeFacts : null;

  return (
    <article className={styles.card}>
      <div className={styles.body}>
        <h3>
          <Link to={to}>{name}</Link>
        </h3>
        <p className={styles.place}>
          <Icon name="pin" size={14} />
          <span className={styles.where}>
            {formatPlace(item.region, item.city)}
            {office && ` · ${office.name}`}
          </span>
          <Rating rating={item.rating} />
        </p>
        <CardPrice item={item} showsOffice={showsOffice} showsDates={showsDates} />
        <div className={styles.about}>
          {office && <OfficeFacts facts={office} />}
          <WorkFacts of={office ? { ...item, officeFacts: null } : item} />
          <p className={styles.composition}>{item.composition}</p>
          <p className={styles.tags}>
            {readHashtags(item.hashTag).map((tag) => (
              <span key={tag}>{tag} </span>
            ))}
          </p>
        </div>
      </div>
      <div className={styles.picture}>
        <div className={styles.overlay}>
          {label && <span className={styles.flag}>{label}</span>}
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
