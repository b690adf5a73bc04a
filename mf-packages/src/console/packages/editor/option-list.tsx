import { FormItem, FormList } from '@workation/shared/forms/form';
import { MAX_OPTIONS } from '@workation/shared/rules/publishing';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { field, newOption } from './package-form';
import { RoomFacts } from './room-facts';

export function OptionList({
  business,
  isRooms,
}: {
  business: number;
  isRooms: boolean;
}): ReactNode {
  const noun = isRooms ? '객실' : '옵션';
  const counts = isRooms ? ['capacity', 'defaultRooms'] : [];

  return (
    <FormList name={[business, 'options']}>
      {(rows, { add, remove }) => (
        <div className={styles.group}>
          <h3>{noun}</h3>
          {isRooms && (
            <p className={styles.note}>
              기본 객실 수는 매일 판매할 수량입니다. 날짜별 수량은 객실 재고에서 바꿉니다.
            </p>
          )}
          {rows.map(({ key, name: row }) => (
            <div key={key} className={styles.option} role="group" aria-label={`${noun} ${row + 1}`}>
              <FormItem name={[row, 'name']} label={`${noun} 이름`} required>
                <Input />
              </FormItem>
              <FormItem
                name={[row, 'price']}
                label={isRooms ? '1박 가격(원)' : '가격(원)'}
                required
              >
                <Input inputMode="numeric" />
              </FormItem>
              {counts.map((count) => (
                <FormItem key={count} {...field(count, row)} required>
                  <Input inputMode="numeric" />
                </FormItem>
              ))}
              {isRooms && <RoomFacts row={row} />}
              <Button
                variant="quiet"
                size="small"
                aria-label={`${noun} ${row + 1} 삭제`}
                onClick={() => remove(row)}
              >
                삭제
              </Button>
            </div>
          ))}
          <div>
            <Button
              variant="secondary"
              size="small"
              disabled={rows.length >= MAX_OPTIONS}
              onClick={() => add(newOption())}
            >
              <Icon name="plus" size={16} />
              {noun} 추가
            </Button>
          </div>
        </div>
      )}
    </FormList>
  );
}
