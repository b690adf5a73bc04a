import { EMPLOYER_REGIONS } from '@workation/shared/rules/subsidy/rule';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { Choices } from '../../forms/choices';
import { LinesField, SelectField, TextField } from '../../forms/controls';
import { Columns } from '../../forms/form';
import { OFFICE_DAY_LABELS } from '../../stay/rule-facts';
import { type Draft, listIn } from './draft';

const NIGHT_RULE_LABELS = {
  all: '모든 숙박 인정',
  'weekdays-count': '평일 숙박만 인정',
  'weekdays-only': '주말 숙박 불가',
};
const NO_LIMIT = '비우면 제한 없음';
const NOT_SUPPORTED = '비우면 지원 안 함';

export type Bind = (name: keyof Draft) => {
  value: string;
  error: string | null;
  onChange(value: string): void;
};

export function ProgrammeFields({ bind, isNew }: { bind: Bind; isNew: boolean }): ReactNode {
  /** A number with no hint about leaving it empty is required. */
  const number = (name: keyof Draft, label: string, whenEmpty?: string) => (
    <TextField
      label={label}
      inputMode="numeric"
      required={!whenEmpty}
      hint={whenEmpty}
      {...bind(name)}
    />
  );
  const regions = bind('excludedRegions');
  const excluded = listIn(regions.value);
  const toggleRegion = (name: string): void =>
    regions.onChange(
      EMPLOYER_REGIONS.filter((region) => excluded.includes(region) !== (region === name)).join(
        '\n',
      ),
    );

  return (
    <>
      <Card title="사업">
        <TextField label="사업명" required {...bind('name')} />
        <Columns>
          <TextField
            label="사업 코드"
            required
            disabled={!isNew}
            hint="예: jeju-2027. 나중에 바꿀 수 없습니다."
            {...bind('code')}
          />
          {number('year', '사업 연도')}
          {number('budget', '예산 (원)')}
          <TextField label="시작일" type="date" hint={NO_LIMIT} {...bind('validFrom')} />
          <TextField label="종료일" type="date" hint={NO_LIMIT} {...bind('validTo')} />
        </Columns>
        <LinesField label="안내" {...bind('description')} />
      </Card>
      <Card title="1인 지원 한도">
        <Columns>
          {number('perNight', '1박 지원 한도 (원)')}
          {number('maxPaidNights', '지원하는 최대 박수', NO_LIMIT)}
          {number('lodgingCap', '숙박·오피스 총 한도 (원)', NO_LIMIT)}
          {number('flightCap', '항공료 한도 (원)', NOT_SUPPORTED)}
          {number('leisureCap', '여가 한도 (원)', NOT_SUPPORTED)}
          {number('overallCap', '1인 총 한도 (원)', NO_LIMIT)}
        </Columns>
      </Card>
      <Card title="자격">
        <Columns>
          {number('minNights', '최소 숙박 (박)')}
          {number('maxNights', '최대 숙박 (박)', NO_LIMIT)}
          <SelectField
            label="요일 조건"
            hint="주말은 금·토요일과 공휴일 전날 밤"
            options={Object.entries(NIGHT_RULE_LABELS)}
            {...bind('nightRule')}
          />
        </Columns>
        <Choices
          type="checkbox"
          legend="지원에서 제외할 근무지"
          options={EMPLOYER_REGIONS.map((name) => [name, name])}
          chosen={excluded}
          onToggle={toggleRegion}
        />
      </Card>
      <Card title="근무와 청구">
        <Columns>
          {number('officeHoursPerDay', '하루 근무 시간', '비우면 근무 확인 안 함')}
          <SelectField
            label="근무해야 하는 날"
            options={Object.entries(OFFICE_DAY_LABELS)}
            {...bind('officeDays')}
          />
          {number('allowedMissedDays', '허용하는 미달 일수', '넘으면 하루에 1박씩 제외')}
          {number('claimDays', '청구 기한 (체크아웃 후 일수)')}
        </Columns>
        <LinesField
          label="필수 서류"
          hint="한 줄에 하나씩. 영수증은 따로 받습니다."
          {...bind('documents')}
        />
      </Card>
    </>
  );
}
