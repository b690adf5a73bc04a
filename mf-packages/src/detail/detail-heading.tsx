import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { formatPlace } from '@workation/shared/rules/regions';
import { Badge } from '@workation/shared/ui/badge';
import { Icon } from '@workation/shared/ui/icon';
import { useIsServed } from '@workation/shared/ui/served';
import { type ReactNode, useState } from 'react';
import { FromPrice } from '../summary/from-price';
import { readHashtags } from '../summary/hashtags';
import { publicLabel } from '../summary/public-label';
import { Rating } from '../summary/rating';
import { Heart } from '../wishlist/heart';
import styles from './detail-heading.module.css';
import { JumpLink } from './jump-link';

const TAGS_BEFORE_COLLAPSE = 6;

function Hashtags({ text }: { text: string }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const isServed = useIsServed();
  const tags = readHashtags(text);
  const hiddenCount = tags.length - TAGS_BEFORE_COLLAPSE;
  if (tags.length === 0) return null;

  return (
    <ul className={styles.tags} aria-label="해시태그">
      {(isExpanded ? tags : tags.slice(0, TAGS_BEFORE_COLLAPSE)).map((tag) => (
        <li key={tag}>{tag}</li>
      ))}
      {hiddenCount > 0 && (
        <li>
          <button type="button" aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
            {isExpanded ? '− 접기' : `+${hiddenCount}`}
          </button>
          {isServed && <noscript>{tags.slice(TAGS_BEFORE_COLLAPSE).join(' ')}</noscript>}
        </li>
      )}
    </ul>
  );
}

export function DetailHeading(props: { detail: PackageDetail; hasHeart: boolean }): ReactNode {
  const { detail, hasHeart } = props;
  const label = publicLabel(detail);
  return (
    <div className={styles.heading}>
      <div className={styles.names}>
        <p className={styles.place}>
          <span>
            <Icon name="pin" size={16} />
            {formatPlace(detail.region, detail.city)}
          </span>
          {label && <Badge tone={detail.programmeCode ? 'brand' : 'neutral'}>{label}</Badge>}
          {detail.instantBooking && <Badge tone="info">바로 예약</Badge>}
          {detail.agency}
        </p>
        <h1>{detail.name}</h1>
        {detail.rating && (
          <JumpLink to="reviews" className={styles.reviews}>
            <Rating rating={detail.rating} /> <span>후기 보기</span>
          </JumpLink>
        )}
      </div>
      <div className={styles.offer}>
        <FromPrice of={detail} />
        {hasHeart && <Heart of={detail} />}
      </div>
      <Hashtags text={detail.hashTag} />
    </div>
  );
}
