import type { QueuedTaxDocument } from '@workation/shared/contracts/papers';
import { Link } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { type HeldRows, useHeldRows } from '@workation/shared/lists/use-held-rows';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { taxDocumentLabel } from '@workation/shared/rules/tax-documents';
import { Badge } from '@workation/shared/ui/badge';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { ViewTabs } from '../bookings/view-tabs';
import { IssueAction } from './issue-action';
import { PAGE_SIZE, useTaxDocuments } from './use-tax-documents';

const VIEWS = [
  { view: 'open', label: '발급할 증빙' },
  { view: 'issued', label: '발급 완료' },
];

const columns = (held: HeldRows<QueuedTaxDocument>): Column<QueuedTaxDocument>[] => [
  {
    title: '예약',
    main: true,
    cell: ({ id, packageName, guestName, requestedAt }) => (
      <>
        <small>예약번호 {id}</small>
        <Link to={`/console/bookings/${id}`}>{packageName}</Link>
        <small>
          {guestName} · {formatInstant(requestedAt)} 신청
        </small>
      </>
    ),
  },
  {
    title: '증빙',
    cell: ({ kind, recipient, approvalNo }) => (
      <>
        {taxDocumentLabel(kind)}
        {recipient.map(({ label, value }) => (
          <small key={label}>
            {label} {value}
          </small>
        ))}
        {approvalNo && <small>승인번호 {approvalNo}</small>}
      </>
    ),
  },
  {
    title: '금액',
    align: 'end',
    cell: ({ amount, supply, vat, issuedAmount }) => (
      <>
        <b>{formatWon(amount)}</b>
        <small>공급가액 {formatWon(supply)}</small>
        <small>부가세 {formatWon(vat)}</small>
        {issuedAmount !== null && issuedAmount !== amount && (
          <Badge tone="warning">{formatWon(issuedAmount)}에서 수정 필요</Badge>
        )}
      </>
    ),
  },
  {
    title: '처리',
    align: 'end',
    unlabelled: true,
    cell: (document) => <IssueAction document={document} held={held} />,
  },
];

export default function TaxDocumentsPage(): ReactNode {
  const list = useListParams({ view: 'open' });
  const view = list.filters.view === 'issued' ? 'issued' : 'open';
  const query = useTaxDocuments(view, list.page);
  const held = useHeldRows(query.data?.content);
  return (
    <Page
      title="증빙 발급"
      description="예약자가 신청한 세금계산서와 현금영수증입니다. 이 사이트는 국세청에 신고하지 않으니, 직접 발급한 뒤 완료로 기록해 주세요."
    >
      <ViewTabs label="증빙 보기" views={VIEWS} current={view} />
      <PagedTable
        label="증빙 목록"
        query={query}
        list={list}
        size={PAGE_SIZE}
        held={held}
        columns={columns(held)}
        errorTitle="증빙 목록을 불러오지 못했습니다"
        empty={view === 'open' ? '발급할 증빙이 없습니다' : '발급한 증빙이 없습니다'}
      />
    </Page>
  );
}
