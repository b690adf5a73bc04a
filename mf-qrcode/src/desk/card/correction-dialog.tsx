import type { DeskCard, DeskPerson } from '@workation/shared/contracts/checkins/replies';
import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { useToday } from '@workation/shared/host';
import { addDays, formatDay, nightsOf } from '@workation/shared/rules/dates';
import Radio from 'antd/es/radio';
import Select from 'antd/es/select';
import TimePicker from 'antd/es/time-picker';
import dayjs, { type Dayjs } from 'dayjs';
import type { ReactNode } from 'react';
import { ReasonDialog } from './reason-dialog';
import { type Correction, useAmendments } from './use-amendments';

const DIRECTIONS = [
  { value: 'O', label: '퇴실' },
  { value: 'I', label: '입실' },
];

/** The first is shown. The others are how people also type a time. */
const TIME_FORMATS = ['HH:mm', 'H:mm', 'HHmm'];

interface CorrectionDialogProps {
  card: DeskCard;
  person: DeskPerson;
  onClose(): void;
}

export function CorrectionDialog({ card, person, onClose }: CorrectionDialogProps): ReactNode {
  const today = useToday();
  const { correct } = useAmendments();
  const days = nightsOf(card.startDate, addDays(card.endDate, 1)).filter((day) => day <= today);
  const day = person.missingOutDays[0] ?? days.at(-1) ?? today;

  return (
    <ReasonDialog<Omit<Correction, 'reason'>>
      title="빠진 기록 넣기"
      action="기록 정정"
      initialValues={{ passId: person.passId, div: 'O', day, time: '' }}
      onConfirm={correct.mutateAsync}
      onClose={onClose}
    >
      <p>{person.name} 님</p>
      <FormItem name="div" noStyle>
        <Radio.Group aria-label="빠진 기록" options={DIRECTIONS} />
      </FormItem>
      <FormColumns>
        <FormItem name="day" label="날짜" required>
          <Select options={days.map((value) => ({ value, label: formatDay(value) }))} />
        </FormItem>
        <FormItem
          name="time"
          label="시각"
          extra="한국 시간으로 입력해 주세요."
          rules={[required('시각을 HH:MM 형식으로 입력해 주세요.')]}
          getValueProps={(time: string) => ({ value: time ? dayjs(`2000-01-01T${time}`) : null })}
          normalize={(time: Dayjs | null) => time?.format('HH:mm') ?? ''}
        >
          <TimePicker
            format={TIME_FORMATS}
            needConfirm={false}
            showNow={false}
            style={{ width: '100%' }}
          />
        </FormItem>
      </FormColumns>
    </ReasonDialog>
  );
}
