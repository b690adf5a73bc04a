import { hasErrorCode } from '@workation/shared/client';
import { Navigate, useSearchParams, useUser } from '@workation/shared/host';
import { withDestination } from '@workation/shared/rules/destination';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import { Row } from '../layout/row';
import { RuleFacts } from '../stay/rule-facts';
import { StayFacts } from '../stay/stay-facts';
import { ConsentForm } from './consent-form';
import { type Invitation, useInvitation } from './use-invitation';

const backHere = (step: string, token: string): string =>
  withDestination(step, `/subsidy/invitation?${new URLSearchParams({ token })}`);

function LoginLink({ token }: { token: string }): ReactNode {
  return <LinkButton to={backHere('/login', token)}>로그인하고 계속하기</LinkButton>;
}

function InvitationView({
  invitation,
  token,
}: {
  invitation: Invitation;
  token: string;
}): ReactNode {
  const { stay, name, bookerName, participantId, isOtherAccount } = invitation;
  const { user } = useUser();
  if (participantId !== null) return <Navigate replace to={`/subsidy/claims/${participantId}`} />;
  return (
    <>
      <Callout>{`${bookerName}님이 ${name}님을 초대했습니다. 수락하면 내 근무 패스를 받고 지원금을 청구할 수 있습니다.`}</Callout>
      <Card title="일정">
        <StayFacts stay={stay} />
      </Card>
      <Card title="1인 지원 기준">
        <RuleFacts rule={stay.rule} />
      </Card>
      <Card title="동의하고 참가하기">
        {user ? (
          <>
            <Note>{`지금 로그인한 ${user.name}님의 계정으로 참가합니다.`}</Note>
            {isOtherAccount && (
              <Callout tone="warning">
                초대를 받은 이메일과 다른 계정입니다. 수락하면 예약자와 심사 기관에 이 계정의 이름과
                이메일이 함께 표시됩니다.
              </Callout>
            )}
            <ConsentForm token={token} agency={stay.agency} />
          </>
        ) : (
          <>
            <Note>
              내 서류와 계좌를 나만 볼 수 있도록 계정이 필요합니다. 가입하거나 로그인하면 이 초대로
              돌아옵니다.
            </Note>
            <Row>
              <LoginLink token={token} />
              <LinkButton variant="secondary" to={backHere('/join', token)}>
                회원가입
              </LinkButton>
            </Row>
          </>
        )}
      </Card>
    </>
  );
}

export default function InvitationPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const { user } = useUser();
  const query = useInvitation(token);
  const { error } = query;
  return (
    <Page title="워케이션 초대" width="medium">
      {hasErrorCode(error, 'SUBSIDY-0015', 'SUBSIDY-0020') ? (
        <Empty icon="mail" title="수락할 수 없는 초대입니다" description={error.serverMessage}>
          {user ? (
            <LinkButton to="/subsidy/mine">내 지원금 보기</LinkButton>
          ) : (
            <LoginLink token={token} />
          )}
        </Empty>
      ) : (
        <QueryState query={query}>
          {(invitation) => <InvitationView invitation={invitation} token={token} />}
        </QueryState>
      )}
    </Page>
  );
}
