import { timeChoices } from '@workation/shared/rules/arrival';
import { Card } from '@workation/shared/ui/card';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import styles from './confirmation.module.css';
import type { ContactForm } from './use-contact';

interface ContactFieldsProps {
  contact: ContactForm;
  checkInTime: string | null | undefined;
}

export function ContactFields({ contact, checkInTime }: ContactFieldsProps): ReactNode {
  const { values, problems, change } = contact;
  // A half-typed number is not yet a wrong one.
  const [isTypingPhone, setTypingPhone] = useState(false);

  return (
    <Card title="호스트에게 전할 내용">
      <div className={styles.pair}>
        <Field
          id="contact-phone"
          label="휴대폰 번호"
          hint="없으면 호스트가 전화할 수 없습니다. 내 정보에 번호가 없을 때는 함께 저장합니다."
          error={isTypingPhone ? null : problems.phone}
        >
          {(control) => (
            <input
              {...control}
              className={inputClass}
              type="tel"
              name="phone"
              autoComplete="tel"
              placeholder="010-1234-5678"
              value={values.phone}
              onChange={({ target }) => {
                setTypingPhone(true);
                change({ phone: target.value });
              }}
              onBlur={() => setTypingPhone(false)}
            />
          )}
        </Field>
        <Field label="도착 예정 시각" hint={checkInTime && `체크인은 ${checkInTime}부터입니다.`}>
          {(control) => (
            <select
              {...control}
              className={inputClass}
              name="arrivalTime"
              value={values.arrivalTime}
              onChange={({ target }) => change({ arrivalTime: target.value })}
            >
              <option value="">아직 모름</option>
              {timeChoices(values.arrivalTime).map((time) => (
                <option key={time}>{time}</option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <Field id="contact-note" label="요청 사항" error={problems.note}>
        {(control) => (
          <textarea
            {...control}
            className={`${inputClass} ${styles.request}`}
            name="note"
            rows={3}
            placeholder="예: 차를 한 대 가져갑니다."
            value={values.note}
            onChange={({ target }) => change({ note: target.value })}
          />
        )}
      </Field>
    </Card>
  );
}
