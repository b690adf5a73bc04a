import type { Column } from '@workation/shared/lists/data-table';
import { providerLabel } from '@workation/shared/rules/account';
import { dayInSeoul } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import { roleLabel } from '@workation/shared/rules/roles';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import styles from './members.module.css';
import type { ListedMember } from './use-members';

type Open = (member: ListedMember) => void;

export const memberColumns = (
  onEdit: Open,
  onLimits: Open,
  onSuspension: Open,
): Column<ListedMember>[] => [
  {
    title: '이름',
    main: true,
    cell: ({ id, name, company }) => (
      <>
        {name}{' '}
        <small>
          회원 {id}
          {company && ` · ${company}`}
        </small>
      </>
    ),
  },
  {
    title: '연락처',
    cell: ({ email, phoneNum }) => (
      <>
        {email ?? '이메일 없음'} <small>{phoneNum && formatPhone(phoneNum)}</small>
      </>
    ),
  },
  {
    title: '역할',
    cell: ({ role, suspension }) => (
      <>
        <Badge tone={role === 'MEMBER' ? 'neutral' : 'brand'}>{roleLabel(role)}</Badge>{' '}
        {suspension && <Badge tone="danger">정지됨</Badge>}
      </>
    ),
  },
  {
    title: '가입',
    cell: ({ createdAt, provider }) => (
      <>
        {dayInSeoul(new Date(createdAt))} <small>{providerLabel(provider)} 가입</small>
      </>
    ),
  },
  {
    title: '관리',
    unlabelled: true,
    align: 'end',
    cell(member) {
      if (member.isMe) return <Badge tone="info">내 계정</Badge>;
      if (member.awaitsVerification) return <Badge tone="warning">이메일 인증 전</Badge>;
      const suspensionAction = member.suspension ? '정지 해제' : '이용 정지';
      return (
        <div className={styles.actions}>
          <Button
            variant="secondary"
            size="small"
            aria-label={`${member.name} 역할 변경`}
            onClick={() => onEdit(member)}
          >
            역할 변경
          </Button>
          <Button
            variant="quiet"
            size="small"
            aria-label={`${member.name} 예약 한도`}
            onClick={() => onLimits(member)}
          >
            예약 한도
          </Button>
          {member.role !== 'OPERATOR' && (
            <Button
              variant="quiet"
              size="small"
              aria-label={`${member.name} ${suspensionAction}`}
              onClick={() => onSuspension(member)}
            >
              {suspensionAction}
            </Button>
          )}
        </div>
      );
    },
  },
];
