import { useSearchParams } from '@workation/shared/host';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { AskHost } from '../ask-host/ask-host';
import { NewInquiry } from './new-inquiry';

export default function InquiryRegisterPage(): ReactNode {
  const [params] = useSearchParams();
  const about = {
    packageId: params.get('package') || undefined,
    bookingId: params.get('booking') || undefined,
  };
  if (about.packageId ?? about.bookingId) return <AskHost key={String(params)} about={about} />;

  return (
    <Page title="1:1 문의 작성" description="문의 내용은 본인과 운영자만 볼 수 있습니다.">
      <NewInquiry />
    </Page>
  );
}
