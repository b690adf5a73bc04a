import { errorMessage } from '@workation/shared/client';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { TextField } from '../../forms/controls';
import { Actions, Form, Note } from '../../forms/form';
import { type Officers, useAssignAgency, useOfficers } from './use-officers';

const AGENCY_LIST_ID = 'subsidy-agencies';

function OfficerCard({ id, name, email, agency }: Officers['officers'][number]): ReactNode {
  const [typed, setTyped] = useState(agency ?? '');
  const assign = useAssignAgency(id);
  return (
    <Card title={name} actions={!agency && <Badge tone="warning">소속 없음</Badge>}>
      <Note>{email}</Note>
      <Form label={`${name} 소속 기관`} onSubmit={() => assign.mutate(typed)}>
        <TextField
          label="소속 기관"
          required
          list={AGENCY_LIST_ID}
          hint="목록에서 고르거나 새 기관의 이름을 입력하세요."
          error={assign.error && errorMessage(assign.error)}
          value={typed}
          onChange={setTyped}
        />
        <Actions>
          <Button type="submit" busy={assign.isPending}>
            저장하기
          </Button>
        </Actions>
      </Form>
    </Card>
  );
}

export default function OfficersPage(): ReactNode {
  return (
    <Page
      title="담당자 소속 기관"
      description="담당자는 소속 기관의 지원사업과 청구만 볼 수 있습니다."
      width="medium"
    >
      <QueryState query={useOfficers()}>
        {({ officers, agencies }) => (
          <>
            {officers.map((officer) => (
              <OfficerCard key={officer.id} {...officer} />
            ))}
            {officers.length === 0 && (
              <Empty
                icon="user"
                title="지원사업 담당자가 없습니다"
                description="먼저 회원에게 담당자 역할을 주세요."
              >
                <LinkButton to="/console/members">회원 관리</LinkButton>
              </Empty>
            )}
            <datalist id={AGENCY_LIST_ID}>
              {agencies.map((agency) => (
                <option key={agency} value={agency} />
              ))}
            </datalist>
          </>
        )}
      </QueryState>
    </Page>
  );
}
