import { useParams } from '@workation/shared/host';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { NoticeForm } from './notice-form';
import { useStaffNotice } from './use-staff-notices';

function SavedNoticeForm({ id }: { id: string }): ReactNode {
  const query = useStaffNotice(id);
  return <QueryState query={query}>{(notice) => <NoticeForm notice={notice} />}</QueryState>;
}

export default function NoticeEditorPage(): ReactNode {
  const { id = 'new' } = useParams();
  return (
    <Page
      title={id === 'new' ? '새 공지' : '공지 수정'}
      back={{ to: '/console/notices', label: '공지 목록' }}
      width="medium"
    >
      {id === 'new' ? <NoticeForm /> : <SavedNoticeForm key={id} id={id} />}
    </Page>
  );
}
