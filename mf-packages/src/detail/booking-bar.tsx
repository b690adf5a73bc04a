import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useToday } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { buttonClass } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { type ReactNode, useEffect, useState } from 'react';
import { bookingProblem } from '../booking-panel/booking-problem';
import { optionsOf } from '../booking-panel/selection';
import type { Booking } from '../booking-panel/use-booking';
import { confirmationPath } from '../confirm/draft';
import { FromPrice } from '../summary/from-price';
import styles from './booking-bar.module.css';
import { JumpLink } from './jump-link';

/** The panel counts as in view once it is clear of the screen's edges. */
const MIDDLE_OF_SCREEN = '-30% 0px';

function useIsPanelInView(): boolean {
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const panel = document.getElementById('booking');
    if (!panel || !window.IntersectionObserver) return;
    const observer = new IntersectionObserver((seen) => setInView(!!seen.at(-1)?.isIntersecting), {
      rootMargin: MIDDLE_OF_SCREEN,
    });
    observer.observe(panel);
    return () => observer.disconnect();
  }, []);
  return isInView;
}

interface BookingBarProps {
  detail: PackageDetail;
  booking: Booking;
  isPreview: boolean;
}

/**
 * Stands in for the panel where that cannot sit beside the content. A complete stay goes on to its
 * confirmation, and any other to the panel.
 */
export function BookingBar({ detail, booking, isPreview }: BookingBarProps): ReactNode {
  const { selection, lines, price, nights, quote } = booking;
  const today = useToday();
  const total = lines.length > 0 ? price?.total : undefined;
  const isBookable =
    !isPreview && !quote.isPlaceholderData && !quote.isError && !bookingProblem(booking, today);
  const chosen = { ...selection, options: optionsOf(lines) };

  return (
    <div
      className={styles.bar}
      role="group"
      aria-label="가격과 예약"
      data-away={useIsPanelInView()}
    >
      {total === undefined ? (
        <FromPrice of={detail} />
      ) : (
        <p className={styles.total}>
          <strong>총 {formatWon(total)}</strong>
          <JumpLink to="booking">
            {nights > 0 ? `${nights}박` : '1박 기준'} · {selection.headcount}명 · 내역 보기
          </JumpLink>
        </p>
      )}
      {isBookable && total !== undefined ? (
        <LinkButton to={confirmationPath({ packageId: detail.id, selection: chosen, total })}>
          예약하기
        </LinkButton>
      ) : (
        <JumpLink to="booking" className={buttonClass()}>
          예약하기
        </JumpLink>
      )}
    </div>
  );
}
