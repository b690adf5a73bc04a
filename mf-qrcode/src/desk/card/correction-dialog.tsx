import type { DeskCard, DeskPerson } from '@workation/shared/contracts/checkins/replies';
import { useToday } from '@workation/shared/host';
import { addDays, formatDay, nightsOf } from '@workation/shared/rules/dates';
import { Field, inputClass } from '@workation/shared/ui/field';
import Radio from 'antd/es/radio';
import { type ReactNode, useState } from 'react';
import { ReasonDialog } from './reason-dialog';
import { type Correction, useAmendments } from './use-amendments';

const DIRECTIONS = [
  { value: 'O', label: '퇴실' },
  { value: 'I', label: '입실' },
];

interface CorrectionDialogProps {
  card: DeskCard;
  person: DeskPerson;
  onClose(): void;
}

export function CorrectionDialog({ card, person, onClose }: CorrectionDialogProps): ReactNode {
  const today = useToday();
  const { correct } = useAmendments();
  const days = nightsOf(card.startDate, addDays(card.endDate, 1)).filter((day) => day <= today);
  const [day, setDay] = useState(person.missingOutDays[0] ?? days.at(-1) ?? today);
  const [div, setDiv] = useState<Correction['div']>('O');
  const [time, setTime] = useState('');

  return (
    <ReasonDialog
      title="빠진 기록 넣기"
      action="기록 정정"
      onConfirm={(reason) => correct({ passId: person.passId, div, day, time, reason })}
      onClose={onClose}
    >
      <p>{person.name} 님</p>
      <Radio.Group
        aria-label="빠진 기록"
        options={DIRECTIONS}
        value={div}
        onChange={(event) => setDiv(event.target.value as Correction['div'])}
      />
      <Field label="날짜" required>
        {(control) => (
          <select
            {...control}
            className={inputClass}
            value={day}
            onChange={(event) => setDay(event.target.value)}
          >
            {days.map((choice) => (
              <option key={choice} value={choice}>
                {formatDay(choice)}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Field label="시각" required hint="한국 시간으로 입력해 주세요.">
        {(control) => (
          <input
            {...control}
            type="time"
            className={inputClass}
            value={time}
            onChange={(event) => setTime(event.target.value)}
          />
        )}
      </Field>
    </ReasonDialog>
  );
}
