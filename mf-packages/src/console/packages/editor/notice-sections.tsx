import { formatBusinessNumber } from '@workation/shared/rules/business-number';
import { formatPhone } from '@workation/shared/rules/phone';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { LongTextField, TextField } from './form-fields';
import { type Binding, type FormPart, bind } from './form-part';
import type { PackageForm } from './package-form';

interface NoticeSectionsProps {
  part: FormPart<PackageForm>;
  saved: PackageForm;
}

/** Groups a saved number for reading, but never rewrites one under the caret. */
function grouped(
  binding: Binding,
  savedDigits: string,
  format: (digits: string) => string,
): Binding {
  return binding.value === savedDigits ? { ...binding, value: format(savedDigits) } : binding;
}

export function NoticeSections({ part, saved }: NoticeSectionsProps): ReactNode {
  return (
    <>
      <Card title="안내">
        <LongTextField
          {...bind(part, 'guidance')}
          hint="오시는 길, 체크인 시간 등을 적어 주세요."
        />
        <LongTextField {...bind(part, 'caution')} />
      </Card>
      <Card title="판매자 정보">
        <p className={styles.note}>예약을 요청하기 전에 고객에게 보여 주는 법정 고지 사항입니다.</p>
        <div className={styles.columns}>
          <TextField {...bind(part, 'hostName')} />
          <TextField {...bind(part, 'hostRepresentative')} />
          <TextField
            {...grouped(bind(part, 'hostBusinessNo'), saved.hostBusinessNo, formatBusinessNumber)}
            inputMode="numeric"
          />
          <TextField
            {...grouped(bind(part, 'hostPhone'), saved.hostPhone, formatPhone)}
            type="tel"
          />
          <TextField {...bind(part, 'hostEmail')} inputMode="email" />
          <TextField {...bind(part, 'hostAddress')} />
        </div>
      </Card>
    </>
  );
}
