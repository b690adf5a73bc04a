import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { Slot } from '@workation/shared/remote/slot';
import { arrivalTimes } from '@workation/shared/rules/arrival';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { BookingPanel } from '../booking-panel/booking-panel';
import { businessesOf } from '../booking-panel/selection';
import { useBooking } from '../booking-panel/use-booking';
import { CancellationTerms } from '../cancellation/cancellation-terms';
import { Locations } from '../map/locations';
import { BookingBar } from './booking-bar';
import { BusinessTabs } from './business-tabs';
import { CoverPhotos } from './cover-photos';
import { DetailHeading } from './detail-heading';
import styles from './detail-view.module.css';
import { Extensions } from './extensions';
import { HostIdentity } from './host-identity';
import { PriceIncludes } from './price-includes';
import { RoomTypes } from './room-types';
import { useGallery } from './use-gallery';
import { WorkSetting } from './work-setting';

interface DetailViewProps {
  detail: PackageDetail;
  /** A host's look at a package that may not be on sale: nothing can be booked or wished for. */
  preview?: boolean;
}

export function DetailView({ detail, preview = false }: DetailViewProps): ReactNode {
  const booking = useBooking(detail, preview);
  const businesses = businessesOf(detail);
  const gallery = useGallery(detail);
  const times = arrivalTimes(detail);

  return (
    <div className={styles.page}>
      <DetailHeading detail={detail} hasHeart={!preview} />
      <CoverPhotos detail={detail} gallery={gallery} />
      <div className={styles.content}>
        <WorkSetting detail={detail} />
        {detail.accommodation && (
          <RoomTypes accommodation={detail.accommodation} booking={booking} gallery={gallery} />
        )}
        <Card title="패키지 구성">
          {detail.composition && <p className={styles.text}>{detail.composition}</p>}
          <BusinessTabs businesses={businesses} booking={booking} />
        </Card>
        {detail.minPrice !== null && <PriceIncludes detail={detail} />}
        <CancellationTerms booking={booking} hasFee={detail.regType === 'GOVERNMENT'} />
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
        <HostIdentity host={detail.host}>
          {!preview && (
            <div className={styles.hostActions}>
              <Slot name="mf-packages.host-actions" props={{ packageId: detail.id }} />
            </div>
          )}
        </HostIdentity>
      </div>
      <BookingPanel detail={detail} booking={booking} isPreview={preview} />
      <Extensions detail={detail} isPreview={preview} />
      <BookingBar detail={detail} booking={booking} isPreview={preview} />
      {gallery.dialog}
    </div>
  );
}
