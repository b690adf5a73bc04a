import { api, apiUrl } from '@workation/shared/client';
import type { Statement } from '@workation/shared/contracts/settlement';
import type { Column } from '@workation/shared/lists/data-table';
import { Filters, SearchFilter, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { PayoutBar, usePayouts } from '@workation/shared/lists/payouts';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatInstant } from '@workation/shared/rules/dates';
import { MAX_PAID_AT_ONCE, STATEMENT_STATUSES } from '@workation/shared/rules/settlement';
import { Badge } from '@workation/shared/ui/badge';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { PAYABLE_COLUMN, STATUS_COLUMN, nameColumn } from '../statement/statement-columns';
import { useBooks } from '../use-books';

const STATUSES = [...STATEMENT_STATUSES, '전체'].map((value) => ({ value, label: value }));

const ACCOUNT_COLUMN: Column<Statement> = {
  title: '정산 계좌',
  cell: ({ account, exportedAt, exportedTo, paidAt }) => (
    <>
      {account ?? (!paidAt && <Badge tone="warning">계좌 없음</Badge>)}
      {exportedAt && !paidAt && <small>{formatInstant(exportedAt)} 파일에 담음</small>}
      {exportedTo && (
        <>
          <Badge tone="danger">그 뒤 계좌 변경</Badge>
          <small>파일의 계좌: {exportedTo}</small>
        </>
      )}
    </>
  ),
};

export default function PayoutsPage(): ReactNode {
  const list = useListParams({ status: '지급대기', q: '' });
  const query = {
    page: list.page,
    size: MAX_PAID_AT_ONCE,
    status: STATEMENT_STATUSES.find((status) => status === list.filters.status),
    q: list.filters.q || undefined,
  };
  const statements = useBooks(['statements', query], () =>
    api('GET /api/console/settlements', { query }),
  );
  const payouts = usePayouts({
    noun: '정산서',
    payable: (statements.data?.content ?? [])
      .filter(({ status, account }) => status === '지급대기' && account)
      .map((each) => ({ ...each, amount: each.payable, wasFiled: each.exportedAt !== null })),
    fileUrl: (query) => apiUrl('GET /api/console/settlements/transfer-file', { query }),
    markPaid: (items, { headers }) =>
      api('POST /api/console/settlements/pay', { headers, body: { items } }),
    refresh: statements.refetch,
  });

  return (
    <Page
      title="정산 지급"
      description="이 사이트는 돈을 보내지 않습니다. 이체 파일을 은행에 올려 송금한 뒤 지급 완료로 기록해 주세요. 보류는 정산서를 열어서 합니다."
    >
      <Filters>
        <SelectFilter
          label="상태"
          options={STATUSES}
          value={query.status ?? '전체'}
          onChange={(status) => list.filterBy({ status })}
        />
        <SearchFilter
          label="호스트 검색"
          maxLength={100}
          value={list.filters.q}
          onChange={(q) => list.filterBy({ q })}
        />
      </Filters>
      <PayoutBar payouts={payouts} />
      <PagedTable<Statement>
        label="정산서 목록"
        query={statements}
        list={list}
        size={MAX_PAID_AT_ONCE}
        columns={[
          payouts.payable.length > 0 && payouts.column,
          ...[nameColumn(true), ACCOUNT_COLUMN, STATUS_COLUMN, PAYABLE_COLUMN],
        ]}
        errorTitle="정산서를 불러오지 못했습니다"
        empty="해당하는 정산서가 없습니다"
      />
    </Page>
  );
}
