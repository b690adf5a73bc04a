import type { HostCalendar } from '@workation/shared/contracts/bookings/calendar';
import { DayPicker } from '@workation/shared/forms/day-picker';
import { useSearchParams, useToday } from '@workation/shared/host';
import { type Day, addDays, isDay } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { BlockDialog, type Spot } from './block-dialog';
import { BlockList } from './block-list';
import styles from './calendar.module.css';
import { RoomGrid } from './room-grid';
import { DAYS_SHOWN, useCalendar } from './use-calendar';

export function PackageCalendar({
  packageId,
  hasOthers,
}: {
  packageId: string;
  hasOthers: boolean;
}): ReactNode {
  const today = useToday();
  const [params, setParams] = useSearchParams();
  const asked = params.get('from') ?? '';
  const from = isDay(asked) ? asked : today;
  const query = useCalendar(packageId, from);
  const [spot, setSpot] = useState<Spot>();
  const [firstRoom] = query.data?.rooms ?? [];

  const showFrom = (day: Day): void =>
    setParams({ package: packageId, ...(day !== today && { from: day }) }, { replace: true });

  const showRooms = (calendar: HostCalendar): ReactNode =>
    calendar.rooms.length === 0 ? (
      <Empty
        icon="bed"
        title="이 패키지에는 아직 객실이 없습니다."
        description="패키지 편집에서 숙소와 객실을 추가해 주세요."
      />
    ) : (
      <>
        {query.isError && (
          <Callout tone="warning">연결이 끊겨 최신 예약이 빠져 있을 수 있습니다.</Callout>
        )}
        <Card>
          <div className={styles.controls}>
            <Button
              variant="secondary"
              size="small"
              aria-label="이전 2주"
              onClick={() => showFrom(addDays(from, -DAYS_SHOWN))}
            >
              <Icon name="back" size={16} />
            </Button>
            <DayPicker aria-label="첫 날짜" allowClear={false} value={from} onChange={showFrom} />
            <Button
              variant="secondary"
              size="small"
              aria-label="다음 2주"
              onClick={() => showFrom(addDays(from, DAYS_SHOWN))}
            >
              <Icon name="next" size={16} />
            </Button>
            <Button variant="quiet" size="small" onClick={() => showFrom(today)}>
              오늘
            </Button>
          </div>
          <RoomGrid calendar={calendar} isStale={query.isPlaceholderData} onPress={setSpot} />
          <p className={styles.note}>
            숫자는 그날 밤에 남은 객실입니다. 누르면 그날부터 객실을 막을 수 있습니다.
          </p>
        </Card>
        <BlockList rooms={calendar.rooms} />
        {spot && (
          <BlockDialog rooms={calendar.rooms} spot={spot} onClose={() => setSpot(undefined)} />
        )}
      </>
    );

  return (
    <Page
      title="예약 달력"
      description={query.data?.packageName}
      back={hasOthers ? { to: '/console/calendar', label: '다른 패키지 고르기' } : undefined}
      actions={
        firstRoom && (
          <Button
            onClick={() => setSpot({ optionId: firstRoom.id, night: from < today ? today : from })}
          >
            객실 막기
          </Button>
        )
      }
    >
      <QueryState query={query} errorTitle="달력을 불러오지 못했습니다">
        {showRooms}
      </QueryState>
    </Page>
  );
}
