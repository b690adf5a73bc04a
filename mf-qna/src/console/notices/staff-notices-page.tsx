import { useListParams } from '@workation/shared/lists/use-list-params';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { NoticeBoard } from './notice-board';
import { useStaffNotices } from './use-staff-notices';

export default function StaffNoticesPage(): ReactNode {
  const list = useListParams({ q: '' }, { replace: true });
  const query = useStaffNotices(list.page, list.filters.q);
  return (
    <Page title="공지 관리" actions={<LinkButton to="/console/notices/new">새 공지</LinkButton>}>
      <NoticeBoard list={list} query={query} />
    </Page>
  );
}
