import { ROLE_LABELS } from '@workation/shared/rules/roles';
import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import { FilterBar } from '../filters/filter-bar';
import { Results } from '../filters/results';
import { useFilters } from '../filters/use-filters';
import { InviteDialog } from '../invitations/invite-dialog';
import { WaitingInvitations } from '../invitations/waiting-invitations';
import { MemberRow } from './member-row';
import { RoleDialog } from './role-dialog';
import { type ListedMember, useMembers } from './use-members';

export default function MembersPage(): ReactNode {
  const filters = useFilters();
  const members = useMembers(filters);
  const [edited, setEdited] = useState<ListedMember | null>(null);
  const [isInviting, setInviting] = useState(false);

  return (
    <Page
      title="회원 관리"
      description="회원을 찾아 역할을 바꾸거나, 새 호스트를 메일로 초대합니다."
      actions={<Button onClick={() => setInviting(true)}>호스트 초대</Button>}
    >
      <WaitingInvitations />
      <FilterBar filters={filters} placeholder="이름, 이메일, 전화번호, 회사명">
        <Field label="역할">
          {(control) => (
            <select
              {...control}
              className={inputClass}
              value={filters.draft.role ?? ''}
              onChange={(event) => filters.apply({ role: event.target.value })}
            >
              <option value="">전체</option>
              {Object.entries(ROLE_LABELS).map(([role, label]) => (
                <option key={role} value={role}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
      </FilterBar>
      <Results
        label="회원"
        unit="명"
        emptyTitle="조건에 맞는 회원이 없습니다."
        filters={filters}
        query={members}
      >
        {(member) => <MemberRow key={member.id} member={member} onEdit={() => setEdited(member)} />}
      </Results>
      {edited && <RoleDialog member={edited} onClose={() => setEdited(null)} />}
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
