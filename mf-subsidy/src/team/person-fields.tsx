import type { Person } from '@workation/shared/contracts/subsidy/teams';
import { FormItem, useWatch } from '@workation/shared/forms/form';
import Checkbox from 'antd/es/checkbox';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import styles from './team.module.css';

export const NOBODY: Person = { name: '', email: '', phone: '', department: '', companion: false };

/** The server checks these as it does a roster's row. */
export function PersonFields(): ReactNode {
  const isCompanion = useWatch<boolean>('companion');
  // These describe someone else, so the browser must not offer the booker's own details.
  return (
    <>
      <div className={styles.personFields}>
        <FormItem name="name" label="이름" required>
          <Input maxLength={50} autoComplete="off" />
        </FormItem>
        <FormItem name="email" label="이메일" required={!isCompanion}>
          <Input type="email" autoComplete="off" />
        </FormItem>
        <FormItem name="phone" label="연락처">
          <Input type="tel" autoComplete="off" />
        </FormItem>
        <FormItem name="department" label="부서">
          <Input maxLength={50} autoComplete="off" />
        </FormItem>
      </div>
      <FormItem name="companion" valuePropName="checked">
        <Checkbox>동반자입니다 (지원금과 초대 없음)</Checkbox>
      </FormItem>
    </>
  );
}
