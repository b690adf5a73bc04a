import { EMPLOYER_REGIONS, type EmployerRegion } from '@workation/shared/rules/subsidy/rule';
import type { ReactNode } from 'react';
import { SelectField } from './controls';

const OPTIONS = [
  ['', '선택해 주세요'] as const,
  ...EMPLOYER_REGIONS.map((name) => [name, name] as const),
];

export const REGION_NEEDED = '근무지 지역을 선택해 주세요.';

export function asRegion(name: string | null): EmployerRegion | undefined {
  return EMPLOYER_REGIONS.find((region) => region === name);
}

interface RegionFieldProps {
  value: EmployerRegion | undefined;
  onChange(region: EmployerRegion | undefined): void;
  required?: boolean;
  error?: string | null;
}

export function RegionField({ value, onChange, ...field }: RegionFieldProps): ReactNode {
  return (
    <SelectField
      label="근무지 지역"
      hint="다니는 회사가 있는 곳"
      options={OPTIONS}
      value={value ?? ''}
      onChange={(name) => onChange(asRegion(name))}
      {...field}
    />
  );
}
