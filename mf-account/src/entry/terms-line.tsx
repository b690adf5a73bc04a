import { Link } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { Note } from './entry-panel';

/** The documents open in a new tab, so that the form keeps what was typed. */
export function TermsLine({ action }: { action: string }): ReactNode {
  return (
    <Note>
      {action} 만 14세 이상임을 확인하고{' '}
      <Link to="/terms" target="_blank" rel="noopener">
        이용약관
      </Link>
      과{' '}
      <Link to="/privacy" target="_blank" rel="noopener">
        개인정보 처리방침
      </Link>
      에 동의하게 됩니다.
    </Note>
  );
}
