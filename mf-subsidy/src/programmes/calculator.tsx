import type { Example, Programme } from '@workation/shared/contracts/subsidy/programmes';
import { formatDay, isDay } from '@workation/shared/rules/dates';
import { type EmployerRegion, MAX_PARTICIPANTS } from '@workation/shared/rules/subsidy/rule';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { SelectField, TextField } from '../forms/controls';
import { Columns } from '../forms/form';
import { RegionField } from '../forms/region-field';
import { readWhole, readWon } from '../forms/typed-number';
import { WonField } from '../forms/won-field';
import { EstimateResult } from './estimate-result';
import styles from './programmes.module.css';
import type { EstimateRequest } from './use-programmes';

const asTyped = (won: number): string => (won > 0 ? won.toLocaleString('ko-KR') : '');

function draftOf({ programme, startDate, endDate, participants, costs }: Example) {
  return {
    programme,
    startDate,
    endDate,
    participants: String(participants),
    lodging: asTyped(costs.lodging),
    flight: asTyped(costs.flight),
    leisure: asTyped(costs.leisure),
  };
}

type Draft = ReturnType<typeof draftOf>;

function problemsOf({ startDate, endDate, participants }: Draft): Partial<Draft> {
  const count = readWhole(participants) ?? 0;
  return {
    ...(!isDay(startDate) && { startDate: '체크인 날짜를 선택해 주세요.' }),
    ...(!(isDay(endDate) && endDate > startDate) && {
      endDate: '체크아웃은 체크인 이후 날짜여야 합니다.',
    }),
    ...((count < 1 || count > MAX_PARTICIPANTS) && {
      participants: `1~${MAX_PARTICIPANTS}명으로 입력해 주세요.`,
    }),
  };
}

function requestOf(draft: Draft, employerRegion?: EmployerRegion): EstimateRequest | undefined {
  const [lodging, flight, leisure] = [draft.lodging, draft.flight, draft.leisure].map(readWon);
  if ([lodging, flight, leisure].includes(undefined) || Object.keys(problemsOf(draft)).length > 0)
    return undefined;
  const { programme, startDate, endDate } = draft;
  const participants = readWhole(draft.participants) ?? 1;
  return {
    programme,
    startDate,
    endDate,
    participants,
    employerRegion,
    costs: { lodging, flight, leisure },
  };
}

interface CalculatorProps {
  programmes: Programme[];
  /** What the calculator starts with, already worked out. */
  example: Example;
}

export function Calculator({ programmes, example }: CalculatorProps): ReactNode {
  const [edited, setDraft] = useState<Draft>();
  const draft = edited ?? draftOf(example);
  const [region, setRegion] = useState<EmployerRegion>();
  const problems = problemsOf(draft);
  const bind = (name: keyof Draft) => ({
    value: draft[name],
    error: problems[name],
    onChange: (value: string) => setDraft({ ...draft, [name]: value }),
  });
  const inWords = (day: string) => isDay(day) && formatDay(day);

  return (
    <Card title="지원금 계산기">
      <div className={styles.calculator}>
        <div className={styles.inputs}>
          <div className={styles.pair}>
            <SelectField
              label="지원사업"
              options={programmes.map(({ code, name }) => [code, name])}
              {...bind('programme')}
            />
            <RegionField value={region} onChange={setRegion} />
          </div>
          <Columns>
            <TextField
              label="체크인"
              type="date"
              hint={inWords(draft.startDate)}
              {...bind('startDate')}
            />
            <TextField
              label="체크아웃"
              type="date"
              hint={inWords(draft.endDate)}
              {...bind('endDate')}
            />
            <TextField
              label="참가 인원"
              inputMode="numeric"
              hint="동반자 제외"
              {...bind('participants')}
            />
            <WonField label="숙박·오피스 비용" hint="모두의 합계 (원)" {...bind('lodging')} />
            <WonField label="항공료" hint="모두의 합계 (원)" {...bind('flight')} />
            <WonField label="여가 비용" hint="모두의 합계 (원)" {...bind('leisure')} />
          </Columns>
        </div>
        <EstimateResult
          request={requestOf(draft, region)}
          known={edited || region ? undefined : example.estimate}
          onAdopt={(stay) => setDraft({ ...draft, ...stay })}
        />
      </div>
    </Card>
  );
}
