import { EVERYTHING, Filters, SearchFilter, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { ROLE_LABELS } from '@workation/shared/rules/roles';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import { InviteDialog } from '../invitations/invite-dialog';
import { WaitingInvitations } from '../invitations/waiting-invitations';
import { LimitsDialog } from './limits-dialog';
import { memberColumns } from './member-columns';
import { RoleDialog } from './role-dialog';
import { SuspensionDialog } from './suspension-dialog';
import { type ListedMember, PAGE_SIZE, useMembers } from './use-members';

const ROLES = Object.entries(ROLE_LABELS).map(([value, label]) => ({ value, label }));

export default function MembersPage(): ReactNode {
  const list = useListParams({ q: '', role: '', suspended: '' });
  const members = useMembers(list);
  const [edited, setEdited] = useState<ListedMember | null>(null);
  const [limited, setLimited] = useState<ListedMember | null>(null);
  const [judged, setJudged] = useState<ListedMember | null>(null);
  const [isInviting, setInviting] = useState(false);

  return (
    <Page
      title="회원 관리"
      description="회원을 찾아 역할을 바꾸거나 이용을 정지하고, 새 호스트를 메일로 초대합니다."
      actions={<Button onClick={() => setInviting(true)}>호스트 초대</Button>}
    >
      <WaitingInvitations />
      <Filters>
        <SearchFilter
          label="검색어"
          placeholder="이름, 이메일, 전화번호, 회사명"
          value={list.filters.q}
          onChange={(q) => list.filterBy({ q })}
        />
        <SelectFilter
          label="역할"
          options={[EVERYTHING, ...ROLES]}
          value={list.filters.role}
          onChange={(role) => list.filterBy({ role })}
        />
        <SelectFilter
          label="상태"
          options={[EVERYTHING, { value: 'true', label: '이용 정지' }]}
          value={list.filters.suspended}
          onChange={(suspended) => list.filterBy({ suspended })}
        />
      </Filters>
      <Card title={members.data && `회원 ${members.data.totalElements.toLocaleString('ko-KR')}명`}>
        <PagedTable
          label="회원"
          empty="조건에 맞는 회원이 없습니다."
          query={members}
          list={list}
          size={PAGE_SIZE}
          columns={memberColumns(setEdited, setLimited, setJudged)}
        />
      </Card>
      {edited && <RoleDialog member={edited} onClose={() => setEdited(null)} />}
      {limited && <LimitsDialog member={limited} onClose={() => setLimited(null)} />}
      {judged && <SuspensionDialog member={judged} onClose={() => setJudged(null)} />}
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
