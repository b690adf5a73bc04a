import { useListParams } from '@workation/shared/lists/use-list-params';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { NoticeBoard } from './notice-board';
import { useNotices } from './use-notices';

export default function NoticeListPage(): ReactNode {
  const list = useListParams({ q: '' }, { replace: true });
  const query = useNotices(list.page, list.filters.q);
  return (
    <Page title="공지사항" description="새 소식과 이용 안내를 전해 드립니다." width="medium">
      <NoticeBoard basePath="/notice" list={list} query={query} />
    </Page>
  );
}
