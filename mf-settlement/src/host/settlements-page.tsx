import { api } from '@workation/shared/client';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { PAYABLE_COLUMN, STATUS_COLUMN, nameColumn } from '../statement/statement-columns';
import { PAGE_SIZE, useBooks } from '../use-books';
import { AccountCard } from './account-card';
import { ComingFigures, useComing } from './coming-figures';

const COLUMNS = [nameColumn(false), STATUS_COLUMN, PAYABLE_COLUMN];

export default function SettlementsPage(): ReactNode {
  const list = useListParams({});
  const query = { page: list.page, size: PAGE_SIZE, mine: 'true' } as const;
  const statements = useBooks(['statements', query], () =>
    api('GET /api/console/settlements', { query }),
  );
  return (
    <Page
      title="내 정산"
      description="끝났거나 취소된 예약을 모아 매주 월요일에 정산서를 냅니다."
      actions={
        <LinkButton variant="secondary" to="/console/settlements/coming">
          정산 예정 보기
        </LinkButton>
      }
    >
      <QueryState query={useComing(0)} errorTitle="정산 예정 금액을 불러오지 못했습니다">
        {(coming) => <ComingFigures coming={coming} />}
      </QueryState>
      <AccountCard />
      <PagedTable
        label="정산서 목록"
        query={statements}
        list={list}
        size={PAGE_SIZE}
        columns={COLUMNS}
        rowsOpen
        errorTitle="정산서를 불러오지 못했습니다"
        empty={
          <Empty
            title="아직 정산서가 없습니다"
            description="예약이 끝난 뒤 첫 월요일에 나옵니다."
          />
        }
      />
    </Page>
  );
}
