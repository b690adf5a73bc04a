import { FormItem, useFormInstance } from '@workation/shared/forms/form';
import { useUser } from '@workation/shared/host';
import { SURCHARGE_LABEL } from '@workation/shared/rules/price';
import { REGIONS, findRegion } from '@workation/shared/rules/regions';
import { Card } from '@workation/shared/ui/card';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { field } from './package-form';
import { ProgrammeControl } from './programme-control';
import { useHostChoices } from './use-assignment-choices';
import { useValue } from './use-value';

const REG_TYPES = [
  { value: 'PRIVATE', label: '민간' },
  { value: 'GOVERNMENT', label: '정부·지자체' },
];
const LIST_FAILED = '목록을 불러오지 못했습니다. 새로고침해도 작성한 내용은 남아 있습니다.';

/** A Select has no option whose value is null, so "none" is the empty text there. */
const NULLABLE = {
  getValueProps: (value: unknown) => ({ value: value ?? '' }),
  normalize: (value: unknown) => value || null,
};

function HostField(): ReactNode {
  const { data = [], isError } = useHostChoices();
  const hosts = data.map(({ id, name, email }) => ({
    value: id,
    label: email ? `${name} (${email})` : name,
  }));
  return (
    <FormItem {...field('hostId')} extra={isError ? LIST_FAILED : '새 예약을 승인할 사람입니다.'}>
      <Select placeholder="나" options={hosts} />
    </FormItem>
  );
}

function ProgrammeField({ isOperator }: { isOperator: boolean }): ReactNode {
  const hint = isOperator
    ? '예약할 때 이 사업의 예산이 배정됩니다.'
    : '지원 사업은 운영자가 연결합니다.';
  return (
    <FormItem {...field('programmeCode')} extra={hint}>
      <ProgrammeControl disabled={!isOperator} />
    </FormItem>
  );
}

export function BasicsSection(): ReactNode {
  const form = useFormInstance();
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  const cities = findRegion(useValue('region'))?.cities ?? [];
  const isGovernment = useValue('regType') === 'GOVERNMENT';
  const hasProgramme = Boolean(useValue('programmeCode'));

  return (
    <Card title="기본 정보">
      <FormItem name="name" label="패키지 이름" required>
        <Input />
      </FormItem>
      <div className={styles.columns}>
        <FormItem {...field('region')} required getValueProps={(name) => ({ value: name || null })}>
          <Select
            placeholder="선택"
            options={REGIONS.map(({ name }) => ({ value: name }))}
            onChange={() => form.setFieldValue('city', null)}
          />
        </FormItem>
        <FormItem {...field('city')} {...NULLABLE}>
          <Select
            options={[{ value: '', label: '지역 전체' }, ...cities.map((value) => ({ value }))]}
          />
        </FormItem>
      </div>
      <FormItem name="address" label="대표 주소">
        <Input />
      </FormItem>
      <div className={styles.columns}>
        <FormItem
          {...field('regType')}
          extra={isGovernment ? `예약 금액에 ${SURCHARGE_LABEL}가 더해집니다.` : undefined}
        >
          <Select options={REG_TYPES} />
        </FormItem>
        <FormItem {...field('agency')}>
          <Input />
        </FormItem>
        {(isGovernment || hasProgramme) && <ProgrammeField isOperator={isOperator} />}
        {isOperator && <HostField />}
      </div>
      <FormItem {...field('composition')} extra="목록 카드에 한 줄로 보입니다.">
        <Input placeholder="숙소 + 오피스 + 조식" />
      </FormItem>
      <FormItem {...field('hashTag')} extra="띄어쓰기로 구분합니다.">
        <Input placeholder="#바다전망 #조식" />
      </FormItem>
    </Card>
  );
}
