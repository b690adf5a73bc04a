import { providerLabel } from '@workation/shared/rules/account';
import { dayInSeoul } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import { roleLabel } from '@workation/shared/rules/roles';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';
import { Row } from '../../rows/rows';
import type { ListedMember } from './use-members';

export function MemberRow({ member, onEdit }: { member: ListedMember; onEdit(): void }): ReactNode {
  const { id, name, email, phoneNum, company, role, provider, createdAt } = member;
  const title = (
    <>
      {name}
      <Badge tone={role === 'MEMBER' ? 'neutral' : 'brand'}>{roleLabel(role)}</Badge>
      {member.awaitsVerification && <Badge tone="warning">이메일 인증 전</Badge>}
    </>
  );
  const details = [
    [email, phoneNum && formatPhone(phoneNum), company].filter(Boolean).join(' · '),
    `회원 ${id} · ${dayInSeoul(new Date(createdAt))} ${providerLabel(provider)} 가입`,
  ];
  const action = member.isMe ? (
    <Badge tone="info">내 계정</Badge>
  ) : (
    !member.awaitsVerification && (
      <Button variant="secondary" size="small" aria-label={`${name} 역할 변경`} onClick={onEdit}>
        역할 변경
      </Button>
    )
  );
  return <Row title={title} details={details} action={action} />;
}
