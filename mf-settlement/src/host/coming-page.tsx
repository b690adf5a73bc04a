import type { ComingLine } from '@workation/shared/contracts/settlement';
import type { Column } from '@workation/shared/lists/data-table';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatWon } from '@workation/shared/rules/price';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import { Callout } from '@workation/shared/ui/callout';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import styles from '../settlement.module.css';
import { LINE_RULE, lineColumns } from '../statement/line-columns';
import { PAGE_SIZE } from '../use-books';
import { ComingFigures, useComing } from './coming-figures';

const WAITS: Record<string, [string, Tone]> = {
  STAY: ['일정이 끝난 뒤', 'neutral'],
  DEPOSIT: ['운영자의 입금 대조 뒤', 'warning'],
};

const WHEN: Column<ComingLine> = {
  title: '정산 시점',
  cell({ waitsFor }) {
    const [label, tone] = waitsFor
      ? (WAITS[waitsFor] ?? ['나중에'])
      : ['다음 정산', 'info' as const];
    return <Badge tone={tone}>{label}</Badge>;
  },
};

export default function ComingPage(): ReactNode {
  const list = useListParams({});
  const query = useComing(list.page);
  const { carried = 0 } = query.data ?? {};
  return (
    <Page
      title="정산 예정"
      description="결제되었지만 아직 정산하지 않은 예약입니다. 변경, 취소, 환불에 따라 금액이 달라집니다."
      back={{ to: '/console/settlements', label: '내 정산' }}
    >
      {query.data && <ComingFigures coming={query.data} />}
      {carried < 0 && (
        <Callout tone="info">
          지난 정산서에서 넘어온 {formatWon(carried)}이 다음 정산에 들어갑니다.
        </Callout>
      )}
      <PagedTable
        label="정산 예정 내역"
        rowKey="bookingId"
        query={query}
        list={list}
        size={PAGE_SIZE}
        columns={[...lineColumns<ComingLine>(), WHEN]}
        errorTitle="정산 예정 내역을 불러오지 못했습니다"
        empty="정산을 기다리는 예약이 없습니다"
      />
      <p className={styles.note}>{LINE_RULE}</p>
    </Page>
  );
}
