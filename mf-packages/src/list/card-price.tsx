import type { OfferedStay, SearchResult } from '@workation/shared/contracts/catalog/search';
import { formatDay } from '@workation/shared/rules/dates';
import { SURCHARGE_NAME, SURCHARGE_PERCENT, formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import { FromPrice } from '../summary/from-price';
import styles from './card-price.module.css';

interface StayPriceProps {
  stay: OfferedStay;
  hasSurcharge: boolean;
  showsDates?: boolean;
}

function describeLines({ nights, rooms, guests, passes }: OfferedStay): string[] {
  const passLine = passes ? `${passes.name} ${passes.quantity}개` : '';
  if (rooms === 0) return [`${guests}명 × ${nights}일`, passLine];
  return [`${nights}박`, `객실 ${rooms}개`, passLine];
}

function StayPrice({ stay, hasSurcharge, showsDates }: StayPriceProps): ReactNode {
  const { checkIn, checkOut, guests = 1, total, subsidy, net = total } = stay;
  const lines = [
    ...describeLines(stay),
    hasSurcharge && `${SURCHARGE_NAME} ${SURCHARGE_PERCENT}% 포함`,
  ];
  return (
    <>
      {subsidy ? (
        <p className={styles.figures}>
          <span className={styles.net}>
            실부담 <strong>{formatWon(net)}</strong>
          </span>{' '}
          <span>총 {formatWon(total)}</span>
        </p>
      ) : (
        <p className={styles.figures}>
          <strong>총 {formatWon(total)}</strong>
        </p>
      )}
      {showsDates && checkIn && checkOut && (
        <p className={styles.dates}>
          {formatDay(checkIn)} ~ {formatDay(checkOut)}
        </p>
      )}
      <p>{lines.filter(Boolean).join(' · ')}</p>
      {!!subsidy && (
        <p>
          {guests > 1 ? `${guests}명 모두` : '1명이'} 지원 대상일 때 예상 지원금{' '}
          {formatWon(subsidy)}
        </p>
      )}
      {stay.whyNoSubsidy && <p>{stay.whyNoSubsidy}</p>}
    </>
  );
}

function UndatedPrice({ item, showsOffice }: CardPriceProps): ReactNode {
  const { desk, example, regType } = item;
  if (showsOffice)
    return <FromPrice of={{ regType, minPrice: desk?.price ?? null }} unit={desk?.name} />;
  return (
    <>
      <FromPrice of={item} />
      {example && (
        <p className={styles.example}>
          <span className={styles.net}>
            실부담 1박 <strong>{formatWon(example.netPerNight)}~</strong>
          </span>{' '}
          지원 대상 1명이 {example.nights}박 할 때 · 수수료 포함
        </p>
      )}
    </>
  );
}

interface CardPriceProps {
  item: SearchResult;
  showsOffice?: boolean;
  showsDates?: boolean;
}

export function CardPrice(props: CardPriceProps): ReactNode {
  const { item, showsDates } = props;
  return (
    <div className={styles.price}>
      {item.stay ? (
        <StayPrice
          stay={item.stay}
          hasSurcharge={item.regType === 'GOVERNMENT'}
          showsDates={showsDates}
        />
      ) : (
        <UndatedPrice {...props} />
      )}
    </div>
  );
}
