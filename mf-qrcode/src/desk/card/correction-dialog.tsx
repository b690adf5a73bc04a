import type { DeskPerson } from '@workation/shared/contracts/checkins/replies';
import { FormColumns, FormItem, useWatch } from '@workation/shared/forms/form';
import { formatMinutes, visitMinutes } from '@workation/shared/rules/checkins';
import type { Day } from '@workation/shared/rules/dates';
import Radio from 'antd/es/radio';
import type { ReactNode } from 'react';
import type { Desk } from '../use-desk';
import styles from './card.module.css';
import { ReasonDialog } from './reason-dialog';
import { useAmendments } from './use-amendments';
import { DayField, TimeField } from './when-fields';

const KINDS = [
  { value: 'O', label: '퇴실' },
  { value: 'I', label: '입실' },
  { value: 'visit', label: '입실과 퇴실' },
];

interface Values {
  kind: 'I' | 'O' | 'visit';
  day: Day;
  time: string;
  from: string;
  to: string;
}

function VisitFields({ days }: { days: Day[] }): ReactNode {
  const from = useWatch<string | undefined>('from');
  const to = useWatch<string | undefined>('to');
  const length =
    from && to
      ? `${to <= from ? `다음 날 ${to}까지 ` : ''}${formatMinutes(visitMinutes(from, to))} 근무`
      : '자정을 넘겨도 됩니다.';
  return (
    <>
      <DayField days={days} />
      <FormColumns>
        <TimeField name="from" label="입실 시각" />
        <TimeField name="to" label="퇴실 시각" extra={length} />
      </FormColumns>
      <p className={styles.muted}>이 시간 사이에 찍힌 기록은 이 정정으로 대체됩니다.</p>
    </>
  );
}

function When({ days }: { days: Day[] }): ReactNode {
  const kind = useWatch<Values['kind'] | undefined>('kind');
  if (kind === 'visit') return <VisitFields days={days} />;
  return (
    <FormColumns>
      <DayField days={days} />
      <TimeField name="time" label="시각" />
    </FormColumns>
  );
}

interface CorrectionDialogProps {
  desk: Desk;
  person: DeskPerson;
  days: Day[];
  onClose(): void;
}

export function CorrectionDialog(props: CorrectionDialogProps): ReactNode {
  const { desk, person, days, onClose } = props;
  const { supplyScan, supplyVisit } = useAmendments(desk);
  const { passId } = person;
  const day = person.missingOutDays[0] ?? days.at(-1) ?? '';

  return (
    <ReasonDialog<Values>
      title="빠진 기록 넣기"
      action="기록 정정"
      version={person.version}
      initialValues={{ kind: 'O', day, time: '', from: '', to: '' }}
      onConfirm={({ kind, time, from, to, ...rest }, version) =>
        kind === 'visit'
          ? supplyVisit.mutateAsync({ ...rest, passId, from, to, version })
          : supplyScan.mutateAsync({ ...rest, passId, div: kind, time, version })
      }
      onClose={onClose}
    >
      <p>{person.name} 님</p>
      <FormItem name="kind" noStyle>
        <Radio.Group aria-label="빠진 기록" options={KINDS} />
      </FormItem>
      <When days={days} />
    </ReasonDialog>
  );
}
