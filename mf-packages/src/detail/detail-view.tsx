import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { Slot } from '@workation/shared/remote/slot';
import { arrivalTimes } from '@workation/shared/rules/arrival';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { BookingPanel } from '../booking-panel/booking-panel';
import { businessesOf } from '../booking-panel/selection';
import { useBooking } from '../booking-panel/use-booking';
import { Locations } from '../map/locations';
import { Carousel } from '../photos/carousel';
import { BookingBar } from './booking-bar';
import { BusinessTabs } from './business-tabs';
import { DetailHeading } from './detail-heading';
import styles from './detail-view.module.css';
import { HostIdentity } from './host-identity';

export const PHOTO_SIZES = '(min-width: 960px) 728px, 92vw';

interface DetailViewProps {
  detail: PackageDetail;
  /** A host's look at a package that may not be on sale: nothing can be booked or wished for. */
  preview?: boolean;
}

export function DetailView({ detail, preview = false }: DetailViewProps): ReactNode {
  const booking = useBooking(detail, preview);
  const businesses = businessesOf(detail);
  const times = arrivalTimes(detail);

  return (
    <div className={styles.page}>
      <DetailHeading detail={detail} hasHeart={!preview} />
      <div className={styles.gallery}>
        <Carousel name={detail.name} photos={detail.files} sizes={PHOTO_SIZES} urgent />
      </div>
      <div className={styles.content}>
        <Card title="패키지 구성">
          {detail.composition && <p className={styles.text}>{detail.composition}</p>}
          <BusinessTabs businesses={businesses} booking={booking} />
        </Card>
        <Card title="이용 안내">
          {times.length > 0 && <Facts items={times} />}
          <p className={styles.text}>{detail.guidance || '이용 안내가 없습니다.'}</p>
        </Card>
        <Card title="주의 사항">
          <p className={styles.text}>{detail.caution || '주의 사항이 없습니다.'}</p>
        </Card>
        <Card title="위치">
          <Locations businesses={businesses} />
        </Card>
        <Slot
          name="mf-packages.detail"
          props={{
            packageId: detail.id,
            name: detail.name,
            region: detail.region,
            isPreview: preview,
          }}
        />
        <HostIdentity host={detail.host}>
          {!preview && (
            <div className={styles.hostActions}>
              <Slot name="mf-packages.host-actions" props={{ packageId: detail.id }} />
            </div>
          )}
        </HostIdentity>
        <BookingBar detail={detail} booking={booking} />
      </div>
      <BookingPanel detail={detail} booking={booking} isPreview={preview} />
    </div>
  );
}
