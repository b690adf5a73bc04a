import { formatDay } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Card } from '@workation/shared/ui/card';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from './desk.module.css';
import { useGuests, useMissingOuts } from './use-guests';

interface ListProps {
  onOpen(bookingId: number): void;
}

export function GuestList({ search, onOpen }: ListProps & { search: string }): ReactNode {
  const guests = useGuests(search);
  const whenEmpty = search ? '맞는 예약이 없습니다.' : '오늘 머무는 손님이 없습니다.';
  return (
    <Card title={search ? `'${search}' 검색 결과` : '오늘의 손님'}>
      <QueryState query={guests}>
        {({ content, last }) => (
          <div className={styles.guests}>
            {content.map(({ id, guestName, status, packageName, startDate, endDate }) => (
              <button key={id} type="button" onClick={() => onOpen(id)}>
                <b>{guestName}</b>
                <Badge tone={status === '결제완료' ? 'success' : 'neutral'}>{status}</Badge>
                <span className={styles.note}>
                  예약 {id} · {packageName}
                  <br />
                  {formatDay(startDate)} ~ {formatDay(endDate)}
                </span>
              </button>
            ))}
            {content.length === 0 && <p className={styles.note}>{whenEmpty}</p>}
            {!last && <p className={styles.note}>더 있습니다. 이름이나 예약번호로 찾아 주세요.</p>}
          </div>
        )}
      </QueryState>
    </Card>
  );
}

export function MissingOutList({ onOpen }: ListProps): ReactNode {
  const { data: missing = [] } = useMissingOuts();
  if (missing.length === 0) return null;
  return (
    <Card title="퇴실 기록 누락">
      <div className={styles.guests}>
        {missing.map(({ bookingId, passId, name, day }) => (
          <button key={`${passId} ${day}`} type="button" onClick={() => onOpen(bookingId)}>
            <b>{name}</b>
            <Badge tone="warning">정정 필요</Badge>
            <span className={styles.note}>
              예약 {bookingId} · {formatDay(day)}
            </span>
          </button>
        ))}
      </div>
    </Card>
  );
}
