import { EMPLOYER_REGIONS, type EmployerRegion } from '@workation/shared/rules/subsidy/rule';
import { Field, inputClass } from '@workation/shared/ui/field';
import type { ReactNode } from 'react';
import styles from './net-price.module.css';

export interface Applicants {
  participants: number;
  employerRegion: EmployerRegion | undefined;
}

interface ApplicantFieldsProps {
  headcount: number;
  asksRegion: boolean;
  value: Applicants;
  onChange(value: Applicants): void;
}

export function ApplicantFields(props: ApplicantFieldsProps): ReactNode {
  const { headcount, asksRegion, value, onChange } = props;
  const counts = Array.from({ length: headcount + 1 }, (_, index) => headcount - index);
  return (
    <div className={styles.fields}>
      <Field label="지원금 신청 인원" hint="함께 가는 가족 등 동반자는 빼 주세요.">
        {(control) => (
          <select
            {...control}
            className={inputClass}
            value={value.participants}
            onChange={({ target }) => onChange({ ...value, participants: Number(target.value) })}
          >
            {counts.map((count) => (
              <option key={count} value={count}>
                {count === 0 ? '신청 안 함' : `${count}명`}
              </option>
            ))}
          </select>
        )}
      </Field>
      {asksRegion && (
        <Field label="근무지 지역" hint="청구할 때 골라도 됩니다.">
          {(control) => (
            <select
              {...control}
              className={inputClass}
              value={value.employerRegion ?? ''}
              onChange={({ target }) =>
                onChange({
                  ...value,
                  employerRegion: EMPLOYER_REGIONS.find((name) => name === target.value),
                })
              }
            >
              <option value="">선택 안 함</option>
              {EMPLOYER_REGIONS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </Field>
      )}
    </div>
  );
}
