import { useDialogs } from '@workation/shared/host';
import { ROLE_LABELS, type Role } from '@workation/shared/rules/roles';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '../../forms/form-dialog';
import { FormError } from '../../forms/form-error';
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
  const [chosen, setChosen] = useState(member.role as Role);
  const change = useChangeRole(member.id);
  const { toast } = useDialogs();

  function submit(): void {
    change.mutate(chosen, {
      onSuccess() {
        onClose();
        toast(`${member.name}님의 역할을 변경했습니다.`);
      },
    });
  }

  return (
    <FormDialog
      title="역할 변경"
      submitLabel="저장"
      busy={change.isPending}
      onSubmit={submit}
      onClose={onClose}
    >
      <fieldset className={styles.roles}>
        <legend>
          <strong>{member.name}</strong> {member.email}
        </legend>
        {POWERS.map(([role, power]) => (
          <label key={role}>
            <input
              type="radio"
              name="role"
              checked={role === chosen}
              onChange={() => setChosen(role)}
            />
            <strong>{ROLE_LABELS[role]}</strong> <small>{power}</small>
          </label>
        ))}
      </fieldset>
      <FormError error={change.error} />
    </FormDialog>
  );
}
