import { FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { EMPLOYER_REGIONS, type EmployerRegion } from '@workation/shared/rules/subsidy/rule';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';

const OPTIONS = EMPLOYER_REGIONS.map((value) => ({ value, label: value }));

export function asRegion(name: string | null): EmployerRegion | undefined {
  return EMPLOYER_REGIONS.find((region) => region === name);
}

export function RegionField({ optional }: { optional?: boolean }): ReactNode {
  return (
    <FormItem
      name="employerRegion"
      label="근무지 지역"
      extra="다니는 회사가 있는 곳"
      rules={optional ? [] : [required('근무지 지역을 선택해 주세요.')]}
    >
      <Select options={OPTIONS} placeholder="선택해 주세요" allowClear={optional} />
    </FormItem>
  );
}
