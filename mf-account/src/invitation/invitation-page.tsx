import { useSearchParams } from '@workation/shared/host';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import { EntryPanel } from '../entry/entry-panel';
import { LinkState } from '../entry/link-state';
import { AcceptForm } from './accept-form';
import { useInvitation } from './use-invitation';

export default function InvitationPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const invitation = useInvitation(token);
  if (!invitation.data) {
    return (
      <LinkState title="초대 수락" query={invitation} deadCodes={['AUTH-6001']}>
        <LinkButton size="large" to="/login?next=/console">
          이미 수락했다면 로그인
        </LinkButton>
      </LinkState>
    );
  }
  const { email, hasAccount, post } = invitation.data;
  const lead = post ? (
    <>
      <strong>{post}</strong>
      <br />
      {email} {hasAccount ? '계정으로' : '주소로 계정을 만들어'} 손님의 QR 패스를 스캔할 수
      있습니다.
    </>
  ) : (
    <>
      <strong>{email}</strong>{' '}
      {hasAccount ? '계정이 호스트가 됩니다.' : '주소로 호스트 계정을 만듭니다.'} 호스트는 패키지를
      등록하고 예약을 받을 수 있습니다.
    </>
  );
  return (
    <EntryPanel title={post ? '현장 직원 초대' : '호스트 초대'} lead={lead}>
      <AcceptForm token={token} invitation={invitation.data} />
    </EntryPanel>
  );
}
