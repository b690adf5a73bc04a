import { errorMessage } from '@workation/shared/client';
import { Button } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { BookingCard } from './booking-card';
import styles from './booking-card.module.css';
import { useBookings } from './use-bookings';

export default function BookingListPage(): ReactNode {
  const query = useBookings();
  return (
    <Page title="내 예약 목록">
      <QueryState query={query} errorTitle="예약 목록을 불러오지 못했습니다">
        {({ bookings, total }) =>
          bookings.length === 0 ? (
            <Empty icon="calendar" title="현재 예약 내역이 없습니다.">
              <LinkButton to="/packages">패키지 둘러보기</LinkButton>
            </Empty>
          ) : (
            <>
              <ul className={styles.list}>
                {bookings.map((booking) => (
                  <BookingCard key={booking.id} booking={booking} />
                ))}
              </ul>
              {query.hasNextPage && (
                <div className={styles.more}>
                  {query.isFetchNextPageError && <p role="alert">{errorMessage(query.error)}</p>}
                  <Button
                    variant="secondary"
                    busy={query.isFetchingNextPage}
                    onClick={() => void query.fetchNextPage()}
                  >
                    예약 더 보기 ({bookings.length}/{total.toLocaleString('ko-KR')})
                  </Button>
                </div>
              )}
            </>
          )
        }
      </QueryState>
    </Page>
  );
}
