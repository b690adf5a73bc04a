import type { Example, Programme } from '@workation/shared/contracts/subsidy/programmes';
import { DayPicker } from '@workation/shared/forms/day-picker';
import { Form, FormColumns, FormItem, useForm, useWatch } from '@workation/shared/forms/form';
import { check } from '@workation/shared/forms/rules';
import { formatDay, isDay } from '@workation/shared/rules/dates';
import { type EmployerRegion, MAX_PARTICIPANTS } from '@workation/shared/rules/subsidy/rule';
import { Card } from '@workation/shared/ui/card';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import { RegionField } from '../fields/region-field';
import { readWhole, readWon } from '@workation/shared/rules/typed-number';
import { WonField } from '../fields/won-field';
import { EstimateResult } from './estimate-result';
import styles from './programmes.module.css';
import type { EstimateRequest } from './use-programmes';

const asTyped = (won: number): string => (won > 0 ? won.toLocaleString('ko-KR') : '');

function valuesOf({ programme, startDate, endDate, participants, costs }: Example) {
  return {
    programme,
    startDate,
    endDate,
    participants: String(participants),
    lodging: asTyped(costs.lodging),
    officeCost: '',
    flight: asTyped(costs.flight),
    leisure: asTyped(costs.leisure),
  };
}

type Values = ReturnType<typeof valuesOf> & { employerRegion?: EmployerRegion };

function problemsOf(values: Values): Partial<Values> {
  const { startDate, endDate, participants } = values;
  const officeCost = readWon(values.officeCost);
  const count = readWhole(participants) ?? 0;
  return {
    ...(!isDay(startDate) && { startDate: '체크인 날짜를 선택해 주세요.' }),
    ...(!(isDay(endDate) && endDate > startDate) && {
      endDate: '체크아웃은 체크인 이후 날짜여야 합니다.',
    }),
    ...((count < 1 || count > MAX_PARTICIPANTS) && {
      participants: `1~${MAX_PARTICIPANTS}명으로 입력해 주세요.`,
    }),
    ...((officeCost ?? Infinity) > (readWon(values.lodging) ?? Number.MAX_VALUE) && {
      officeCost: '숙박·오피스 비용을 넘지 않는 금액을 숫자로 입력해 주세요.',
    }),
  };
}

function requestOf(values: Values): EstimateRequest | undefined {
  const [lodging, flight, leisure] = [values.lodging, values.flight, values.leisure].map(readWon);
  if ([lodging, flight, leisure].includes(undefined) || Object.keys(problemsOf(values)).length > 0)
    return undefined;
  const { programme, startDate, endDate, employerRegion } = values;
  const participants = readWhole(values.participants) ?? 1;
  return {
    programme,
    startDate,
    endDate,
    participants,
    employerRegion,
    costs: { lodging, flight, leisure },
    officeCost: readWon(values.officeCost),
  };
}

interface CalculatorProps {
  programmes: Programme[];
  /** What the calculator starts with, already worked out. */
  example: Example;
}

export default function Calculator({ programmes, example }: CalculatorProps): ReactNode {
  const [form] = useForm<Values>();
  const initial = valuesOf(example);
  const values = useWatch([], { form, preserve: true }) ?? initial;
  const request = requestOf(values);
  const isExample = JSON.stringify(request) === JSON.stringify(requestOf(initial));
  const checked = (name: keyof Values) => ({
    name,
    rules: [check(() => problemsOf(form.getFieldsValue())[name])],
  });
  const inWords = (day: string) => isDay(day) && formatDay(day);

  return (
    <Card title="지원금 계산기">
      <div className={styles.calculator}>
        {/* The answer follows each change, so there is nothing to submit. */}
        <Form className={styles.inputs} form={form} initialValues={initial} onSubmit={() => false}>
          <div className={styles.pair}>
            <FormItem name="programme" label="지원사업">
              <Select
                options={programmes.map(({ code, name }) => ({ value: code, label: name }))}
              />
            </FormItem>
            <RegionField optional />
          </div>
          <FormColumns>
            <FormItem {...checked('startDate')} label="체크인" extra={inWords(values.startDate)}>
              <DayPicker allowClear={false} />
            </FormItem>
            <FormItem
              {...checked('endDate')}
              label="체크아웃"
              extra={inWords(values.endDate)}
              dependencies={['startDate']}
            >
              <DayPicker allowClear={false} />
            </FormItem>
            <FormItem {...checked('participants')} label="참가 인원" extra="동반자 제외">
              <Input inputMode="numeric" />
            </FormItem>
            <WonField name="lodging" label="숙박·오피스 비용" extra="모두의 합계 (원)" />
            <FormItem
              {...checked('officeCost')}
              label="그중 오피스 이용권"
              extra="박수와 무관한 금액 (원)"
              dependencies={['lodging']}
            >
              <Input inputMode="numeric" autoComplete="off" placeholder="0" />
            </FormItem>
            <WonField name="flight" label="항공료" extra="모두의 합계 (원)" />
            <WonField name="leisure" label="여가 비용" extra="모두의 합계 (원)" />
          </FormColumns>
        </Form>
        <EstimateResult
          request={request}
          known={isExample ? example.estimate : undefined}
          onAdopt={({ startDate, endDate, lodging }) =>
            form.setFieldsValue({
              startDate,
              endDate,
              lodging: lodging === undefined ? values.lodging : asTyped(lodging),
            })
          }
        />
      </div>
    </Card>
  );
}
