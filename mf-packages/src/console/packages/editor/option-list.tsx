import { MAX_OPTIONS } from '@workation/shared/rules/publishing';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { TextField } from './form-fields';
import { type FormPart, bind, itemsOf } from './form-part';
import { type BusinessForm, newOption } from './package-form';

export function OptionList({ part }: { part: FormPart<BusinessForm> }): ReactNode {
  const isRooms = part.value.category === 'ACCOMMODATION';
  const noun = isRooms ? '객실' : '옵션';

  return (
    <div className={styles.group}>
      <h3>{noun}</h3>
      {isRooms && (
        <p className={styles.note}>
          기본 객실 수는 매일 판매할 수량입니다. 날짜별 수량은 객실 재고에서 바꿉니다.
        </p>
      )}
      {itemsOf(part, 'options').map((option, index) => (
        <div
          key={option.value.id}
          className={styles.option}
          role="group"
          aria-label={`${noun} ${index + 1}`}
        >
          <TextField {...bind(option, 'name')} label={`${noun} 이름`} required />
          <TextField
            {...bind(option, 'price')}
            label={isRooms ? '1박 가격(원)' : '가격(원)'}
            inputMode="numeric"
            required
          />
          {isRooms && <TextField {...bind(option, 'capacity')} inputMode="numeric" required />}
          {isRooms && <TextField {...bind(option, 'defaultRooms')} inputMode="numeric" required />}
          <Button
            variant="quiet"
            size="small"
            aria-label={`${noun} ${index + 1} 삭제`}
            onClick={option.remove}
          >
            삭제
          </Button>
        </div>
      ))}
      <div>
        <Button
          variant="secondary"
          size="small"
          disabled={part.value.options.length >= MAX_OPTIONS}
          onClick={() => part.update(({ options }) => ({ options: [...options, newOption()] }))}
        >
          <Icon name="plus" size={16} />
          {noun} 추가
        </Button>
      </div>
    </div>
  );
}
