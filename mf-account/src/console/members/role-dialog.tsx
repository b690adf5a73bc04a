import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { useDialogs } from '@workation/shared/host';
import { ROLE_LABELS, type Role } from '@workation/shared/rules/roles';
import Radio from 'antd/es/radio';
import type { ReactNode } from 'react';
import styles from './members.module.css';
import { type ListedMember, useChangeRole } from './use-members';

const POWERS: [Role, string][] = [
  ['MEMBER', '예약과 문의만 할 수 있습니다.'],
  ['HOST', '자기 패키지의 재고, 예약과 체크인을 관리합니다.'],
  ['OFFICER', '소속 기관의 지원사업과 청구를 심사합니다.'],
  ['OPERATOR', '모든 패키지와 예약, 회원, 문의, 배포를 관리합니다.'],
];

export function RoleDialog({
  member,
  onClose,
}: {
  member: ListedMember;
  onClose(): void;
}): ReactNode {
  const change = useChangeRole(member.id);
  const { toast } = useDialogs();

  async function submit(
    { role }: { role: Role },
    { version }: { version?: number },
  ): Promise<void> {
    await change.mutateAsync({ role, version });
    onClose();
    toast(`${member.name}님의 역할을 변경했습니다.`);
  }

  return (
    <FormDialog
      title="역할 변경"
      submitLabel="저장"
      initialValues={{ role: member.role as Role }}
      version={member.version}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        <strong>{member.name}</strong> {member.email}
      </p>
      <FormItem name="role">
        <Radio.Group vertical className={styles.roles} aria-label={`${member.name}님의 역할`}>
          {POWERS.map(([role, power]) => (
            <Radio key={role} value={role}>
              <strong>{ROLE_LABELS[role]}</strong> <small>{power}</small>
            </Radio>
          ))}
        </Radio.Group>
      </FormItem>
    </FormDialog>
  );
}
