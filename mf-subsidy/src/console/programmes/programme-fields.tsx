import type { ManagedProgramme } from '@workation/shared/contracts/subsidy/programmes';
import { DayPicker } from '@workation/shared/forms/day-picker';
import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { atMost, required } from '@workation/shared/forms/rules';
import { PROGRAMME_LENGTHS } from '@workation/shared/rules/subsidy/programme-limits';
import { EMPLOYER_REGIONS } from '@workation/shared/rules/subsidy/rule';
import { NIGHT_RULE_LABELS, OFFICE_DAY_LABELS } from '@workation/shared/rules/subsidy/rule-labels';
import { Card } from '@workation/shared/ui/card';
import Checkbox from 'antd/es/checkbox';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import {
  ARE_KINDS,
  IS_CODE,
  NOT_BEFORE_VALID_FROM,
  NOT_BELOW_MIN_NIGHTS,
  type NumberName,
  coversCommitted,
  inRange,
} from './programme-checks';

const NO_LIMIT = '비우면 제한 없음';
const NOT_SUPPORTED = '비우면 지원 안 함';

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** A number with no hint about leaving it empty is required. */
const number = (name: NumberName, label: string, whenEmpty?: string): ReactNode => (
  <FormItem
    name={['rule', name]}
    label={label}
    required={!whenEmpty}
    extra={whenEmpty}
    rules={[inRange(name, Boolean(whenEmpty))]}
  >
    <Input inputMode="numeric" />
  </FormItem>
);

export function ProgrammeFields({ programme }: { programme?: ManagedProgramme }): ReactNode {
  const committed = programme ? programme.budget - programme.remaining : 0;
  return (
    <>
      <Card title="사업">
        <FormItem
          name="name"
          label="사업명"
          rules={[required('사업명을 입력해 주세요.'), atMost(PROGRAMME_LENGTHS.name)]}
        >
          <Input />
        </FormItem>
        <FormColumns>
          <FormItem
            name="code"
            label="사업 코드"
            required
            rules={[IS_CODE]}
            extra="예: jeju-2027. 나중에 바꿀 수 없습니다."
          >
            <Input disabled={Boolean(programme)} />
          </FormItem>
          <FormItem name="year" label="사업 연도" required rules={[inRange('year')]}>
            <Input inputMode="numeric" />
          </FormItem>
          <FormItem
            name="budget"
            label="예산 (원)"
            required
            rules={[inRange('budget'), coversCommitted(committed)]}
          >
            <Input inputMode="numeric" />
          </FormItem>
          <FormItem name={['rule', 'validFrom']} label="시작일" extra={NO_LIMIT}>
            <DayPicker />
          </FormItem>
          <FormItem
            name={['rule', 'validTo']}
            label="종료일"
            extra={NO_LIMIT}
            dependencies={[['rule', 'validFrom']]}
            rules={[NOT_BEFORE_VALID_FROM]}
          >
            <DayPicker />
          </FormItem>
        </FormColumns>
        <FormItem name="description" label="안내" rules={[atMost(PROGRAMME_LENGTHS.description)]}>
          <Input.TextArea rows={3} />
        </FormItem>
      </Card>
      <Card title="1인 지원 한도">
        <FormColumns>
          {number('perNight', '1박 지원 한도 (원)')}
          {number('maxPaidNights', '지원하는 최대 박수', NO_LIMIT)}
          {number('lodgingCap', '숙박·오피스 총 한도 (원)', NO_LIMIT)}
          {number('flightCap', '항공료 한도 (원)', NOT_SUPPORTED)}
          {number('leisureCap', '여가 한도 (원)', NOT_SUPPORTED)}
          {number('overallCap', '1인 총 한도 (원)', NO_LIMIT)}
        </FormColumns>
      </Card>
      <Card title="자격">
        <FormColumns>
          {number('minNights', '최소 숙박 (박)')}
          <FormItem
            name={['rule', 'maxNights']}
            label="최대 숙박 (박)"
            extra={NO_LIMIT}
            dependencies={[['rule', 'minNights']]}
            validateFirst
            rules={[inRange('maxNights', true), NOT_BELOW_MIN_NIGHTS]}
          >
            <Input inputMode="numeric" />
          </FormItem>
          <FormItem
            name={['rule', 'nightRule']}
            label="요일 조건"
            extra="주말은 금·토요일과 공휴일 전날 밤"
          >
            <Select options={optionsOf(NIGHT_RULE_LABELS)} />
          </FormItem>
        </FormColumns>
        <FormItem name={['rule', 'excludedRegions']} label="지원에서 제외할 근무지">
          <Checkbox.Group aria-label="지원에서 제외할 근무지" options={[...EMPLOYER_REGIONS]} />
        </FormItem>
      </Card>
      <Card title="근무와 청구">
        <FormColumns>
          {number('officeHoursPerDay', '하루 근무 시간', '비우면 근무 확인 안 함')}
          <FormItem name={['rule', 'officeDays']} label="근무해야 하는 날">
            <Select options={optionsOf(OFFICE_DAY_LABELS)} />
          </FormItem>
          {number('allowedMissedDays', '허용하는 미달 일수', '넘으면 하루에 1박씩 제외')}
          {number('claimDays', '청구 기한 (체크아웃 후 일수)')}
        </FormColumns>
        <FormItem
          name={['rule', 'documents']}
          label="필수 서류"
          rules={[ARE_KINDS]}
          extra="한 줄에 하나씩. 영수증은 따로 받습니다."
        >
          <Input.TextArea rows={3} />
        </FormItem>
      </Card>
    </>
  );
}
