import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { useParams } from '@workation/shared/host';
import { loadable } from '@workation/shared/ui/loadable';
import { Page } from '@workation/shared/ui/page';
import { Empty, Loading, QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { InquiryView } from './inquiry-view';
import { DELETED_MESSAGE } from './messages';
import { useInquiry } from './use-inquiries';

const InquiryEditor = loadable(() => import('./inquiry-editor'), <Loading />);

function InquiryDetail({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  if (inquiry.delYn === 'Y') {
    return <Empty title={DELETED_MESSAGE} description={inquiry.questionTitle} />;
  }
  if (isEditing && inquiry.answerStatus !== 'Y')
    return <InquiryEditor inquiry={inquiry} onClose={() => setEditing(false)} />;
  return <InquiryView inquiry={inquiry} onEdit={() => setEditing(true)} />;
}

export default function InquiryDetailPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useInquiry(id);
  return (
    <Page title="문의 상세" back={query.data ? undefined : { to: '/qna/list', label: '문의 내역' }}>
      <QueryState query={query} errorTitle="문의를 불러오지 못했습니다">
        {(inquiry) => <InquiryDetail key={inquiry.id} inquiry={inquiry} />}
      </QueryState>
    </Page>
  );
}
