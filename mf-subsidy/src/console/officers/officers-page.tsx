import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { required } from '@workation/shared/forms/rules';
import { DataTable } from '@workation/shared/lists/data-table';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { SuggestingInput } from '../../fields/suggesting-input';
import { type Officers, useAssignAgency, useOfficers } from './use-officers';

type Officer = Officers['officers'][number];

interface AgencyDialogProps {
  officer: Officer;
  agencies: string[];
  onClose(): void;
}

function AgencyDialog({ officer, agencies, onClose }: AgencyDialogProps): ReactNode {
  const assign = useAssignAgency(officer.id);
  return (
    <FormDialog
      title={`${officer.name}님의 소속`}
      submitLabel="저장하기"
      initialValues={{ agency: officer.agency ?? '' }}
      version={officer.version}
      onSubmit={({ agency }, { version }) => assign.mutateAsync({ agency, version }).then(onClose)}
      onClose={onClose}
    >
      <FormItem
        name="agency"
        label="소속 기관"
        extra="목록에서 고르거나 새 기관의 이름을 입력하세요."
        rules={[required('소속 기관을 입력해 주세요.')]}
      >
        <SuggestingInput names={agencies} />
      </FormItem>
    </FormDialog>
  );
}

function OfficerTable({ officers, agencies }: Officers): ReactNode {
  const [editedId, setEditedId] = useState<number>();
  const edited = officers.find(({ id }) => id === editedId);
  return (
    <>
      <DataTable
        label="지원사업 담당자"
        rows={officers}
        columns={[
          {
            title: '담당자',
            main: true,
            cell: ({ name, email }) => (
              <>
                {name}
                <small>{email}</small>
              </>
            ),
          },
          {
            title: '소속 기관',
            cell: ({ agency }) => agency ?? <Badge tone="warning">소속 없음</Badge>,
          },
          {
            title: '관리',
            align: 'end',
            unlabelled: true,
            cell: (officer) => (
              <Button
                variant="secondary"
                size="small"
                aria-label={`${officer.name} 소속 변경`}
                onClick={() => setEditedId(officer.id)}
              >
                소속 변경
              </Button>
            ),
          },
        ]}
        empty={
          <Empty
            icon="user"
            title="지원사업 담당자가 없습니다"
            description="먼저 회원에게 담당자 역할을 주세요."
          >
            <LinkButton to="/console/members">회원 관리</LinkButton>
          </Empty>
        }
      />
      {edited && (
        <AgencyDialog officer={edited} agencies={agencies} onClose={() => setEditedId(undefined)} />
      )}
    </>
  );
}

export default function OfficersPage(): ReactNode {
  return (
    <Page
      title="담당자 소속 기관"
      description="담당자는 소속 기관의 지원사업과 청구만 볼 수 있습니다."
      width="medium"
    >
      <QueryState query={useOfficers()}>{(reply) => <OfficerTable {...reply} />}</QueryState>
    </Page>
  );
}
