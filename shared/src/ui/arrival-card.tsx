import { type ReactNode, useState } from 'react';
import type { Arrival } from '../contracts/catalog/packages';
import { arrivalTimes, mapLinks } from '../rules/arrival';
import { formatPhone } from '../rules/phone';
import styles from './arrival-card.module.css';
import { buttonClass } from './button';
import { Card } from './card';
import { Facts } from './facts';

/** How to get there and whom to call, the same on the booking's page and on its pass. */
export function ArrivalCard({ arrival }: { arrival: Arrival }): ReactNode {
  const { name, address, phone, photo } = arrival;
  const [isPhotoMissing, setPhotoMissing] = useState(false);
  const times = arrivalTimes(arrival);

  return (
    <Card title="도착 안내">
      <div className={styles.arrival}>
        {photo && !isPhotoMissing && (
          <img
            loading="lazy"
            sizes="(min-width: 520px) 420px, 80vw"
            srcSet={photo.srcSet}
            src={photo.fileUrl}
            alt={photo.alt}
            onError={() => setPhotoMissing(true)}
          />
        )}
        <div>
          <h3>{name}</h3>
          <Facts
            items={[
              address !== '' && ['주소', address],
              ...times,
              times.length === 0 && ['이용 시간', '호스트에게 확인해 주세요.'],
              phone !== '' && ['호스트 전화', <a href={`tel:${phone}`}>{formatPhone(phone)}</a>],
            ]}
          />
          <p>
            {mapLinks(arrival).map(([label, href]) => (
              <a
                key={label}
                className={buttonClass({ variant: 'secondary', size: 'small' })}
                href={href}
                target="_blank"
                rel="noreferrer"
                aria-label={`${label}에서 ${name} 보기 (새 창)`}
              >
                {label}
              </a>
            ))}
          </p>
        </div>
      </div>
    </Card>
  );
}
