import type { PackageBusiness, PackageOption } from '@workation/shared/contracts/catalog/packages';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import type { Booking } from '../booking-panel/use-booking';
import { OptionOffer } from './option-list';
import styles from './room-types.module.css';
import type { PackageGallery } from './use-gallery';

const PHOTO_SIZES = '(min-width: 560px) 180px, 96px';
const M2_PER_PYEONG = 3.3058;

function describeRoom({ capacity, beds, sizeM2 }: PackageOption): string[] {
  const size = sizeM2 && `${sizeM2}㎡ (약 ${Math.max(1, Math.round(sizeM2 / M2_PER_PYEONG))}평)`;
  return [capacity && `최대 ${capacity}명`, beds, size].flatMap((fact) => fact || []);
}

interface RoomTypesProps {
  accommodation: PackageBusiness;
  booking: Booking;
  gallery: PackageGallery;
}

export function RoomTypes({ accommodation, booking, gallery }: RoomTypesProps): ReactNode {
  const { business, options } = accommodation;
  if (options.length === 0) return null;

  return (
    <div id="rooms" tabIndex={-1}>
      <Card title="객실" actions={<span className={styles.place}>{business.name}</span>}>
        <ul className={styles.rooms} aria-label="객실 종류">
          {options.map((room) => (
            <li key={room.id}>
              {room.photo ? (
                <button
                  type="button"
                  className={styles.photo}
                  aria-label={`${room.name} 사진 크게 보기`}
                  onClick={({ currentTarget }) =>
                    gallery.open(room.photo ?? undefined, currentTarget)
                  }
                >
                  <img
                    loading="lazy"
                    sizes={PHOTO_SIZES}
                    srcSet={room.photo.srcSet}
                    src={room.photo.fileUrl}
                    alt={room.photo.alt}
                  />
                </button>
              ) : (
                <div className={styles.photo}>
                  <Icon name="bed" size={28} />
                </div>
              )}
              <OptionOffer option={room} booking={booking} unit=" / 1박">
                <p className={styles.facts}>
                  {describeRoom(room).map((fact, index) => (
                    <span key={index}>{fact} </span>
                  ))}
                </p>
              </OptionOffer>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}
