import { Link } from '@workation/shared/host';
import { Slot } from '@workation/shared/remote/slot';
import { Icon, type IconName } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import { DESTINATIONS } from './destinations';
import { FeaturedPackages } from './featured-packages';
import styles from './home-page.module.css';

const STEPS: [icon: IconName, title: string, text: string][] = [
  [
    'desk',
    '한 번에 골라 담고',
    '숙소와 오피스, 식사와 체험을 필요한 만큼만 담아 예약을 요청하세요.',
  ],
  [
    'check',
    '승인을 받은 뒤 결제하고',
    '호스트가 확인하는 동안 객실을 잡아 둡니다. 결제 전 취소는 무료예요.',
  ],
  ['qr', 'QR 하나로 머무세요', '체크인부터 오피스와 식당까지, 예약 QR만 보여 주면 됩니다.'],
];

export default function HomePage(): ReactNode {
  return (
    <div className={styles.home}>
      <section>
        <div className={styles.heading}>
          <h2>지금 추천하는 워케이션</h2>
          <Link to="/packages">
            모든 패키지 보기
            <Icon name="next" size={16} />
          </Link>
        </div>
        <FeaturedPackages />
      </section>

      <section>
        <div className={styles.heading}>
          <h2>다음 사무실은 어디로 할까요?</h2>
        </div>
        <ul className={styles.places}>
          {DESTINATIONS.map(({ destination, note, sky, layers }) => (
            <li key={destination}>
              <Link to={`/search?${new URLSearchParams({ destination })}`}>
                <div style={{ background: sky }}>
                  <svg aria-hidden viewBox="0 0 120 140">
                    {layers.map(([fill, outline]) => (
                      <path key={outline} fill={fill} d={outline} />
                    ))}
                  </svg>
                </div>
                <strong>{destination.split(' ').at(-1)}</strong>
                {note}
              </Link>
            </li>
          ))}
        </ul>
      </section>

      <section className={styles.subsidy}>
        <div>
          <p>지자체 워케이션 지원사업</p>
          <h2>지원금 신청까지 예약 한 번으로</h2>
          <p>지원사업이 연결된 패키지는 예상 지원금과 실제 부담액을 예약 전에 알려 드립니다.</p>
        </div>
        <LinkButton to="/packages?subsidised=true" variant="secondary" size="large">
          지원금 패키지 보기
        </LinkButton>
        <div className={styles.programmes}>
          <Slot
            name="mf-packages.home-subsidies"
            props={{}}
            pending={<div className={styles.room} aria-hidden />}
          />
        </div>
      </section>

      <section>
        <div className={styles.heading}>
          <h2>떠나는 준비는 세 걸음이면 충분해요</h2>
        </div>
        <ol className={styles.steps}>
          {STEPS.map(([icon, title, text]) => (
            <li key={title}>
              <Icon name={icon} size={26} />
              <h3>{title}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
