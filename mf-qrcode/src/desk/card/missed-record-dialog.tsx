import type { DeskLine } from '@workation/shared/contracts/checkins/replies';
import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { standingRecord, stayRecordLabel } from '@workation/shared/rules/checkins';
import type { Day } from '@workation/shared/rules/dates';
import Radio from 'antd/es/radio';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import type { Desk } from '../use-desk';
import { quantityChoices } from './desk-scans';
import { ReasonDialog } from './reason-dialog';
import { useAmendments } from './use-amendments';
import { DayField, TimeField } from './when-fields';

const DIRECTIONS = ['I', 'O'].map((value) => ({ value, label: stayRecordLabel(value) }));

interface Values {
  div: 'I' | 'O' | 'U';
  quantity?: number;
  day: Day;
  time: string;
}

function likeliest({ productCategory, records }: DeskLine, days: Day[]): Values {
  const when = { day: days.at(-1) ?? '', time: '' };
  if (productCategory !== 'ACCOMMODATION') return { ...when, div: 'U', quantity: 1 };
  if (standingRecord(records, 'I')) return { ...when, div: 'O' };
  return { ...when, div: 'I', day: days[0] ?? '' };
}

interface MissedRecordDialogProps {
  desk: Desk;
  bookingId: number;
  line: DeskLine;
  days: Day[];
  onClose(): void;
}

export function MissedRecordDialog(props: MissedRecordDialogProps): ReactNode {
  const { desk, bookingId, line, days, onClose } = props;
  const { supplyRecord } = useAmendments(desk);
  return (
    <ReasonDialog<Values>
      title="빠진 기록 넣기"
      action="기록 정정"
      version={line.version}
      initialValues={likeliest(line, days)}
      onConfirm={(values, version) =>
        supplyRecord.mutateAsync({ ...values, bookingId, bookingOptionId: line.id, version })
      }
      onClose={onClose}
    >
      <p>{line.name}</p>
      {line.productCategory === 'ACCOMMODATION' ? (
        <FormItem name="div" noStyle>
          <Radio.Group aria-label="빠진 기록" options={DIRECTIONS} />
        </FormItem>
      ) : (
        <FormItem name="quantity" label="사용 수량" required>
          <Select options={quantityChoices(line)} />
        </FormItem>
      )}
      <FormColumns>
        <DayField days={days} />
        <TimeField name="time" label="시각" />
      </FormColumns>
    </ReasonDialog>
  );
}
