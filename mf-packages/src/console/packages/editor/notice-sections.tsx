import { FormItem } from '@workation/shared/forms/form';
import { formatBusinessNumber } from '@workation/shared/rules/business-number';
import { formatPhone } from '@workation/shared/rules/phone';
import { Card } from '@workation/shared/ui/card';
import Input, { type InputProps } from 'antd/es/input';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { type PackageForm, field } from './package-form';

const SELLER_FIELDS: (InputProps & { name: keyof PackageForm; format?(digits: string): string })[] =
  [
    { name: 'hostName' },
    { name: 'hostRepresentative' },
    { name: 'hostBusinessNo', inputMode: 'numeric', format: formatBusinessNumber },
    { name: 'hostPhone', type: 'tel', format: formatPhone },
    { name: 'hostEmail', inputMode: 'email' },
    { name: 'hostAddress' },
  ];

export function NoticeSections({ saved }: { saved: PackageForm }): ReactNode {
  return (
    <>
      <Card title="안내">
        <FormItem {...field('guidance')} extra="오시는 길, 주차 방법 등을 적어 주세요.">
          <Input.TextArea rows={4} />
        </FormItem>
        <FormItem {...field('caution')}>
          <Input.TextArea rows={4} />
        </FormItem>
      </Card>
      <Card title="판매자 정보">
        <p className={styles.note}>예약을 요청하기 전에 고객에게 보여 주는 법정 고지 사항입니다.</p>
        <div className={styles.columns}>
          {SELLER_FIELDS.map(({ name, format = String, ...input }) => (
            <FormItem
              key={name}
              {...field(name)}
              // Groups a saved number for reading, but never rewrites one under the caret.
              getValueProps={(text) => ({ value: text === saved[name] ? format(text) : text })}
            >
              <Input {...input} />
            </FormItem>
          ))}
        </div>
      </Card>
    </>
  );
}
