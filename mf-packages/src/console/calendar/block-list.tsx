import type { HostCalendar } from '@workation/shared/contracts/bookings/calendar';
import { DataTable } from '@workation/shared/lists/data-table';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import { useHeldRows } from '@workation/shared/lists/use-held-rows';
import { formatStay } from '@workation/shared/rules/format-stay';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import styles from './calendar.module.css';
import { useReleaseBlock } from './use-calendar';

export const releaseButtonId = (blockId: number): string => `release-block-${blockId}`;

/** The blocks among the dates on show. */
export function BlockList({ rooms }: { rooms: HostCalendar['rooms'] }): ReactNode {
  const blocks = rooms.flatMap(({ name: room, stays }) =>
    stays.flatMap((stay) => (stay.blockId ? [{ ...stay, room, id: stay.blockId }] : [])),
  );
  const held = useHeldRows(blocks);
  const release = useReleaseBlock();

  const press = (block: (typeof blocks)[number]): Promise<unknown> =>
    held
      .handle(block, () => release.mutateAsync(block.id).then(() => ({ label: '풀었음' })))
      // The action has shown the failure.
      .catch(() => undefined);

  return (
    <Card title="막아 둔 객실">
      <DataTable
        label="막아 둔 객실"
        rows={held.rows}
        empty={
          <p className={styles.note}>
            이 기간에 막아 둔 객실이 없습니다. 전화나 다른 채널로 받은 예약을 막아 두면 겹쳐 팔리지
            않습니다.
          </p>
        }
        columns={[
          {
            title: '이름',
            main: true,
            cell: ({ name, note }) => (
              <>
                {name} <small className={styles.typed}>{note}</small>
              </>
            ),
          },
          { title: '객실', cell: ({ room, quantity }) => `${room} ${quantity}실` },
          { title: '일정', cell: (block) => formatStay(block, { year: false }) },
          {
            title: '관리',
            unlabelled: true,
            align: 'end',
            cell(block) {
              const outcome = held.outcomeOf(block);
              if (outcome) return <RowOutcome {...outcome} />;
              return (
                <Button
                  id={releaseButtonId(block.id)}
                  variant="secondary"
                  size="small"
                  aria-label={`${block.name} 풀기`}
                  onClick={() => void press(block)}
                >
                  풀기
                </Button>
              );
            },
          },
        ]}
      />
    </Card>
  );
}
