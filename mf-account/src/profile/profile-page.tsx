import type { Profile } from '@workation/shared/contracts/members';
import { providerLabel } from '@workation/shared/rules/account';
import { Card } from '@workation/shared/ui/card';
import { loadable } from '@workation/shared/ui/loadable';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import { useWhenIdle } from '@workation/shared/ui/when-idle';
import { type ReactNode, useState } from 'react';
import {
  BUSINESS_NUMBER,
  COMPANY,
  type EditableField,
  NAME,
  PHONE,
  displayValue,
} from './editable-fields';
import { ProfileFact } from './profile-fact';
import { useProfile } from './use-profile';
import { WithdrawalCard } from './withdrawal-card';

const EditDialog = loadable(() => import('./edit-dialog'));

function ProfileCards({ profile }: { profile: Profile }): ReactNode {
  const [editing, setEditing] = useState<EditableField | 'password' | null>(null);
  useWhenIdle(EditDialog.preload);
  const editable = (field: EditableField): ReactNode => (
    <ProfileFact
      label={field.label}
      value={displayValue(field, profile[field.key])}
      onEdit={() => setEditing(field)}
    />
  );

  return (
    <>
      <Card title="기본 정보">
        <dl>
          {editable(NAME)}
          <ProfileFact label="이메일" value={profile.userId} />
          {editable(PHONE)}
          <ProfileFact label="로그인 방식" value={`${providerLabel(profile.provider)} 계정`} />
          {profile.provider === 'LOCAL' && (
            <ProfileFact label="비밀번호" value="••••••••" onEdit={() => setEditing('password')} />
          )}
        </dl>
      </Card>
      <Card title="회사 정보">
        <dl>
          {editable(COMPANY)}
          {editable(BUSINESS_NUMBER)}
        </dl>
      </Card>
      <WithdrawalCard />
      {editing && (
        <EditDialog editing={editing} profile={profile} onClose={() => setEditing(null)} />
      )}
    </>
  );
}

export default function ProfilePage(): ReactNode {
  return (
    <Page title="내 정보">
      <QueryState query={useProfile()} errorTitle="프로필을 불러올 수 없습니다.">
        {(profile) => <ProfileCards profile={profile} />}
      </QueryState>
    </Page>
  );
}
