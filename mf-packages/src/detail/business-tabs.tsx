import type { PackageBusiness } from '@workation/shared/contracts/catalog/packages';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { Empty } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import type { Booking } from '../booking-panel/use-booking';
import { Carousel } from '../photos/carousel';
import { Tabs } from '../tabs/tabs';
import styles from './business-tabs.module.css';
import { JumpLink } from './jump-link';
import { OptionList } from './option-list';

const PHOTO_SIZES = '(min-width: 700px) 300px, 84vw';

interface BusinessPanelProps {
  business: PackageBusiness;
  booking: Booking;
  isShown: boolean;
}

/** The other tabs' panels are there too, hidden, for a reader whose browser cannot switch tabs. */
function BusinessPanel({ business, booking, isShown }: BusinessPanelProps): ReactNode {
  const {
    id,
    category,
    files,
    detail,
    options,
    business: { name, address },
  } = business;
  return (
    <div
      id={isShown ? 'business-panel' : undefined}
      role="tabpanel"
      aria-labelledby={`business-${id}`}
      hidden={!isShown}
      className={styles.panel}
    >
      <div className={styles.introduction}>
        {isShown && files.length > 0 && <Carousel name={name} photos={files} sizes={PHOTO_SIZES} />}
        <div className={styles.about}>
          <h3>{name}</h3>
          <p>{address}</p>
        </div>
      </div>
      {detail ? (
        // The server keeps only markup that is on its allow-list.
        <div className={styles.richText} dangerouslySetInnerHTML={{ __html: detail }} />
      ) : (
        <p className={styles.richText}>상세 소개가 없습니다.</p>
      )}
      {category === 'ACCOMMODATION' ? (
        options.length > 0 && <JumpLink to="rooms">객실 {options.length}종 보기</JumpLink>
      ) : (
        <OptionList business={business} booking={booking} />
      )}
    </div>
  );
}

interface BusinessTabsProps {
  businesses: PackageBusiness[];
  booking: Booking;
}

export function BusinessTabs({ businesses, booking }: BusinessTabsProps): ReactNode {
  const [selectedId, select] = useState<number>();
  const shown = businesses.find(({ id }) => id === selectedId) ?? businesses[0];
  if (!shown)
    return <Empty title="데이터가 없습니다." description="아직 등록된 업체가 없습니다." />;

  const tabs = businesses.map(({ id, category, business }) => ({
    key: id,
    content: (
      <>
        {categoryLabel(category)} <small>{business.name}</small>
      </>
    ),
  }));

  return (
    <>
      <Tabs
        id="business"
        label="구성 업체"
        className={styles.tabs}
        tabs={tabs}
        selected={shown.id}
        onSelect={(id) => select(id)}
      />
      {businesses.map((business) => (
        <BusinessPanel key={business.id} {...{ business, booking }} isShown={business === shown} />
      ))}
    </>
  );
}
