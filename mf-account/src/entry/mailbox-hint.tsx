import { useSite } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { Note } from './entry-panel';

export function MailboxHint(): ReactNode {
  return useSite().demo ? (
    <Note>
      데모에서는 메일이 <a href="/demo/mail">데모 메일함</a>으로 갑니다.
    </Note>
  ) : (
    <Note>메일이 보이지 않으면 스팸함을 확인해 주세요.</Note>
  );
}
