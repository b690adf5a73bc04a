import { DataTable } from '@workation/shared/lists/data-table';
import { formatDay } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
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
          <>
            <DataTable
              label="손님 목록"
              rows={content}
              rowsOpen
              empty={<p className={styles.note}>{whenEmpty}</p>}
              columns={[
                {
                  title: '손님',
                  main: true,
                  cell: ({ id, guestName, status }) => (
                    <>
                      <button type="button" onClick={() => onOpen(id)}>
                        {guestName}
                      </button>{' '}
                      <Badge tone={status === '결제완료' ? 'success' : 'neutral'}>{status}</Badge>
                    </>
                  ),
                },
                {
                  title: '예약',
                  unlabelled: true,
                  cell: (row) => (
                    <small>
                      예약 {row.id} · {row.packageName}
                      <br />
                      {formatStay(row, { year: false })}
                    </small>
                  ),
                },
              ]}
            />
            {!last && <p className={styles.note}>더 있습니다. 이름이나 예약번호로 찾아 주세요.</p>}
          </>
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
      <DataTable
        label="퇴실 기록 누락 목록"
        rows={missing}
        rowKey={({ passId, day }) => `${passId} ${day}`}
        rowsOpen
        columns={[
          {
            title: '참가자',
            main: true,
            cell: ({ bookingId, name }) => (
              <>
                <button type="button" onClick={() => onOpen(bookingId)}>
                  {name}
                </button>{' '}
                <Badge tone="warning">정정 필요</Badge>
              </>
            ),
          },
          {
            title: '예약',
            unlabelled: true,
            cell: ({ bookingId, day }) => (
              <small>
                예약 {bookingId} · {formatDay(day)}
              </small>
            ),
          },
        ]}
      />
    </Card>
  );
}
