import type { QueuedRefund } from '@workation/shared/contracts/payments';
import { Link, Navigate, useSearchParams } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Page } from '@workation/shared/ui/page';
import { Pager } from '@workation/shared/ui/pager';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { CopyButton } from '../../payment/copy-button';
import { REFUND_CAUSES } from '../../payment/money-history';
import styles from '../bookings/bookings.module.css';
import { ViewTabs } from '../bookings/view-tabs';
import { RefundActions } from './refund-actions';
import { QUEUE_PAGE_SIZE, useRefundQueue } from './use-refund-queue';

const VIEWS = [
  { view: 'owed', label: '보낼 환불' },
  { view: 'done', label: '완료' },
];

function Stage({ refund: { status, method, account } }: { refund: QueuedRefund }): ReactNode {
  if (status === 'DONE')
    return <Badge tone="success">{method === 'CARD' ? '카드 환불 완료' : '송금 완료'}</Badge>;
  if (method === 'CARD') return <Badge>카드 자동 환불 중</Badge>;
  return account ? (
    <Badge tone="info">송금 대기</Badge>
  ) : (
    <Badge tone="warning">계좌 입력 대기</Badge>
  );
}

function RefundRow({ refund }: { refund: QueuedRefund }): ReactNode {
  const { bookingId, account, recordedBy, note } = refund;
  return (
    <li className={styles.row} aria-label={`예약 ${bookingId}번 환불`}>
      <div className={styles.about}>
        <p className={styles.badges}>
          <Stage refund={refund} />
          <span>
            예약번호 {bookingId} · {formatInstant(refund.completedAt ?? refund.createdAt)}
          </span>
        </p>
        <Link to={`/console/bookings/${bookingId}`}>{refund.packageName}</Link>
        <p>
          {refund.guestName} · {REFUND_CAUSES[refund.cause] ?? '기타'}
          {recordedBy && ` · 입금 기록: ${recordedBy}`}
        </p>
        {note && <p>{note}</p>}
        {account && (
          <p>
            <strong>
              {account.bank} {account.accountNo} ({account.holder})
            </strong>{' '}
            <CopyButton label="계좌번호" text={account.accountNo} />
          </p>
        )}
      </div>
      <div className={styles.next}>
        <strong>{formatWon(refund.amount)}</strong>
        {refund.status === 'PENDING' && refund.method === 'TRANSFER' && (
          <RefundActions refund={refund} />
        )}
      </div>
    </li>
  );
}

export default function RefundQueuePage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const view = search.get('view') === 'done' ? 'done' : 'owed';
  const page = Number(search.get('page')) || 0;
  const queue = useRefundQueue(view === 'done' ? 'DONE' : 'PENDING', page);
  const whenEmpty =
    page > 0 ? (
      <Navigate replace to={`?view=${view}`} />
    ) : (
      <Empty title={view === 'done' ? '완료한 환불이 없습니다' : '보낼 환불이 없습니다'} />
    );

  return (
    <Page
      title="환불 처리"
      description="카드는 자동으로 환불됩니다. 계좌이체는 송금한 뒤 완료로 기록해 주세요."
    >
      <ViewTabs label="환불 보기" views={VIEWS} current={view} />
      <QueryState query={queue} errorTitle="환불 목록을 불러오지 못했습니다">
        {({ content, totalElements: total }) =>
          content.length === 0 ? (
            whenEmpty
          ) : (
            <>
              <ul className={styles.rows} aria-label="환불 목록">
                {content.map((refund) => (
                  <RefundRow key={refund.id} refund={refund} />
                ))}
              </ul>
              <Pager
                page={page}
                size={QUEUE_PAGE_SIZE}
                total={total}
                onChange={(next) => setSearch({ view, page: String(next) })}
              />
            </>
          )
        }
      </QueryState>
    </Page>
  );
}
