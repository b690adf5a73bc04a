import type { PackageBusiness } from '@workation/shared/contracts/catalog/packages';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { Empty } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import type { Booking } from '../booking-panel/use-booking';
import { Carousel } from '../photos/carousel';
import { OfficeFacts } from '../summary/office-facts';
import { Tabs } from '../tabs/tabs';
import styles from './business-tabs.module.css';
import { OptionList } from './option-list';

const PHOTO_SIZES = '(min-width: 700px) 300px, 84vw';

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
      <div
        key={shown.id}
        id="business-panel"
        role="tabpanel"
        aria-labelledby={`business-${shown.id}`}
        className={styles.panel}
      >
        <div className={styles.introduction}>
          {shown.files.length > 0 && (
            <Carousel name={shown.business.name} photos={shown.files} sizes={PHOTO_SIZES} />
          )}
          <div className={styles.about}>
            <h3>{shown.business.name}</h3>
            <p>{shown.business.address}</p>
            {shown.facts && <OfficeFacts facts={shown.facts} />}
          </div>
        </div>
        {shown.detail ? (
          // The server keeps only markup that is on its allow-list.
          <div className={styles.richText} dangerouslySetInnerHTML={{ __html: shown.detail }} />
        ) : (
          <p className={styles.richText}>상세 소개가 없습니다.</p>
        )}
        <OptionList business={shown} booking={booking} />
      </div>
    </>
  );
}
