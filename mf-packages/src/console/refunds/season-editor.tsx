import { FormItem, FormList } from '@workation/shared/forms/form';
import { Button } from '@workation/shared/ui/button';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';

const dayInput = (index: number, end: 'from' | 'to', label: string): ReactNode => (
  <FormItem noStyle name={[index, end]}>
    <Input aria-label={`${index + 1}번째 성수기 ${label}`} placeholder="07-15" />
  </FormItem>
);

export function SeasonEditor(): ReactNode {
  return (
    <FormList name="peakSeasons">
      {(seasons, { add, remove }) => (
        <>
          {seasons.map(({ key, name }) => (
            <FormItem key={key}>
              <div className={styles.season}>
                {dayInput(name, 'from', '시작일')} ~ {dayInput(name, 'to', '종료일')}
                <RemoveButton label={`${name + 1}번째 성수기`} onClick={() => remove(name)} />
              </div>
            </FormItem>
          ))}
          <div>
            <Button variant="secondary" size="small" onClick={() => add({ from: '', to: '' })}>
              성수기 추가
            </Button>
          </div>
        </>
      )}
    </FormList>
  );
}
