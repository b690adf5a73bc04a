import type { QueuedRefund } from '@workation/shared/contracts/payments';
import { Link } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { type HeldRows, useHeldRows } from '@workation/shared/lists/use-held-rows';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { CopyButton } from '../../payment/copy-button';
import { REFUND_CAUSES } from '../../payment/money-history';
import { ViewTabs } from '../bookings/view-tabs';
import { RefundActions } from './refund-actions';
import { QUEUE_PAGE_SIZE, useRefundQueue } from './use-refund-queue';

const VIEWS = [
  { view: 'owed', label: '보낼 환불' },
  { view: 'done', label: '완료' },
];

function Stage({ refund }: { refund: QueuedRefund }): ReactNode {
  const { status, method, account, uncheckedDeposit } = refund;
  if (status === 'VOID') return <Badge>환불 없음</Badge>;
  if (status === 'DONE')
    return <Badge tone="success">{method === 'CARD' ? '카드 환불 완료' : '송금 완료'}</Badge>;
  if (method === 'CARD') return <Badge>카드 자동 환불 중</Badge>;
  if (uncheckedDeposit) return <Badge tone="warning">입금 대조 필요</Badge>;
  return account ? (
    <Badge tone="info">송금 대기</Badge>
  ) : (
    <Badge tone="warning">계좌 입력 대기</Badge>
  );
}

const columns = (held: HeldRows<QueuedRefund>): Column<QueuedRefund>[] => [
  {
    title: '예약',
    main: true,
    cell: ({ bookingId, packageName, guestName, cause, recordedBy, note }) => (
      <>
        <small>예약번호 {bookingId}</small>
        <Link to={`/console/bookings/${bookingId}`}>{packageName}</Link>
        <small>
          {guestName} · {REFUND_CAUSES[cause] ?? '기타'}
          {recordedBy && ` · 입금 기록: ${recordedBy}`}
        </small>
        {note && <small>{note}</small>}
      </>
    ),
  },
  {
    title: '상태',
    cell: (refund) => (
      <>
        <Stage refund={refund} />
        <small>{formatInstant(refund.completedAt ?? refund.createdAt)}</small>
      </>
    ),
  },
  {
    title: '환불 계좌',
    cell: ({ account, uncheckedDeposit }) =>
      account &&
      !uncheckedDeposit && (
        <>
          {account.bank} {account.accountNo} ({account.holder}){' '}
          <CopyButton label="계좌번호" text={account.accountNo} />
        </>
      ),
  },
  { title: '금액', align: 'end', cell: ({ amount }) => <b>{formatWon(amount)}</b> },
  {
    title: '처리',
    align: 'end',
    unlabelled: true,
    cell: (refund) => <RefundActions refund={refund} held={held} />,
  },
];

export default function RefundQueuePage(): ReactNode {
  const list = useListParams({ view: 'owed' });
  const isDone = list.filters.view === 'done';
  const queue = useRefundQueue(isDone ? 'DONE' : 'PENDING', list.page);
  const held = useHeldRows(queue.data?.content);
  return (
    <Page
      title="환불 처리"
      description="카드는 자동으로 환불됩니다. 계좌이체는 송금한 뒤 완료로 기록해 주세요."
    >
      <ViewTabs label="환불 보기" views={VIEWS} current={isDone ? 'done' : 'owed'} />
      <PagedTable
        label="환불 목록"
        query={queue}
        list={list}
        size={QUEUE_PAGE_SIZE}
        held={held}
        columns={columns(held)}
        errorTitle="환불 목록을 불러오지 못했습니다"
        empty={isDone ? '완료한 환불이 없습니다' : '보낼 환불이 없습니다'}
      />
    </Page>
  );
}
