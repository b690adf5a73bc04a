import { useListParams } from '@workation/shared/lists/use-list-params';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { NoticeList } from './notice-list';
import { NoticeSearch } from './notice-search';
import { useNotices } from './use-notices';

export default function NoticeListPage(): ReactNode {
  const { page, filters, filterBy } = useListParams({ q: '' }, { replace: true });
  const query = useNotices(page, filters.q);
  return (
    <Page title="공지사항" description="새 소식과 이용 안내를 전해 드립니다." width="medium">
      <NoticeSearch value={filters.q} onChange={(q) => filterBy({ q })} />
      <QueryState query={query}>
        {(notices) => <NoticeList notices={notices} page={page} search={filters.q} />}
      </QueryState>
    </Page>
  );
}
