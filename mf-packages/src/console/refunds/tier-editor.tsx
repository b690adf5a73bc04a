import { FormItem, FormList } from '@workation/shared/forms/form';
import { NIGHT_KIND_LABELS } from '@workation/shared/rules/refund';
import { Button } from '@workation/shared/ui/button';
import type { FormListFieldData } from 'antd/es/form';
import Input from 'antd/es/input';
import Table, { type ColumnType } from 'antd/es/table';
import type { ReactNode } from 'react';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';
import { wholeNumberUpTo } from './whole-number-rule';

const DAYS = wholeNumberUpTo(365, '남은 일수는');
const PERCENT = wholeNumberUpTo(100, '공제율은');
const NEW_TIER = {
  daysBefore: '',
  peakWeekday: 0,
  peakWeekend: 0,
  offPeakWeekday: 0,
  offPeakWeekend: 0,
};

const COLUMNS = Object.entries({ daysBefore: '남은 일수', ...NIGHT_KIND_LABELS }).map(
  ([key, title]): ColumnType<FormListFieldData> => ({
    key,
    title,
    render: (_, { name }) => (
      <FormItem noStyle name={[name, key]} rules={[key === 'daysBefore' ? DAYS : PERCENT]}>
        <Input aria-label={`${name + 1}구간 ${title}`} inputMode="numeric" />
      </FormItem>
    ),
  }),
);

/** Not a `DataTable`: the rates are compared down each column, so the rows must not fold. */
export function TierEditor(): ReactNode {
  return (
    <FormList name="tiers">
      {(tiers, { add, remove }) => (
        <>
          <FormItem>
            <Table
              aria-label="구간별 공제율"
              className={styles.tiers}
              tableLayout="fixed"
              pagination={false}
              dataSource={tiers}
              columns={[
                ...COLUMNS,
                {
                  title: <span className="visually-hidden">삭제</span>,
                  width: 32,
                  render: (_, { name }) => (
                    <RemoveButton label={`${name + 1}구간`} onClick={() => remove(name)} />
                  ),
                },
              ]}
            />
          </FormItem>
          <div>
            <Button variant="secondary" size="small" onClick={() => add(NEW_TIER)}>
              구간 추가
            </Button>
          </div>
        </>
      )}
    </FormList>
  );
}
