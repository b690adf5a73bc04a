import type { Person } from '@workation/shared/contracts/subsidy/teams';
import type { ReactNode } from 'react';
import { Checkbox } from '../forms/choices';
import { TextField } from '../forms/controls';
import styles from './team.module.css';

export const NOBODY: Person = { name: '', email: '', phone: '', department: '', companion: false };

interface PersonFieldsProps {
  value: Person;
  onChange(person: Person): void;
  autoFocus?: boolean;
}

export function PersonFields({ value, onChange, autoFocus }: PersonFieldsProps): ReactNode {
  const bind = (name: Exclude<keyof Person, 'companion'>) => ({
    value: value[name],
    // These describe someone else, so the browser must not offer the booker's own details.
    autoComplete: 'off',
    onChange: (text: string) => onChange({ ...value, [name]: text }),
  });
  return (
    <>
      <div className={styles.personFields}>
        <TextField label="이름" required maxLength={50} autoFocus={autoFocus} {...bind('name')} />
        <TextField label="이메일" type="email" required={!value.companion} {...bind('email')} />
        <TextField label="연락처" type="tel" {...bind('phone')} />
        <TextField label="부서" maxLength={50} {...bind('department')} />
      </div>
      <Checkbox
        checked={value.companion}
        onChange={(companion) => onChange({ ...value, companion })}
      >
        동반자입니다 (지원금과 초대 없음)
      </Checkbox>
    </>
  );
}
