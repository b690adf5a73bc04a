import { FormItem, FormList, useFormInstance } from '@workation/shared/forms/form';
import { check } from '@workation/shared/forms/rules';
import { Button } from '@workation/shared/ui/button';
import type { FormListFieldData } from 'antd/es/form';
import Input from 'antd/es/input';
import Table, { type ColumnType } from 'antd/es/table';
import type { ReactNode } from 'react';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';
import { TIER_COLUMNS, type TierColumn, cellName, tierProblem } from './tier-problem';
import type { RulesDraft } from './use-refund-rules';
import { wholeNumberUpTo } from './whole-number-rule';

const NEW_TIER = {
  daysBefore: '',
  peakWeekday: 0,
  peakWeekend: 0,
  offPeakWeekday: 0,
  offPeakWeekend: 0,
};

function Cell({ row, column }: { row: number; column: TierColumn }): ReactNode {
  const form = useFormInstance<RulesDraft>();
  const name = cellName(row, column);
  const inRange =
    column === 'daysBefore'
      ? wholeNumberUpTo(365, `${name}는`)
      : wholeNumberUpTo(100, `${name} 공제율은`);
  const inOrder = check(() => {
    const problem = tierProblem(form.getFieldValue('tiers'), row, column);
    return problem && `${name}: ${problem}`;
  });
  // Half-typed numbers are out of order all the time, so that waits for the save.
  const rules = [inRange, { ...inOrder, validateTrigger: [] }];
  return (
    <FormItem noStyle name={[row, column]} rules={rules} validateFirst>
      <Input aria-label={name} inputMode="numeric" />
    </FormItem>
  );
}

const COLUMNS = Object.entries(TIER_COLUMNS).map(([key, title]): ColumnType<FormListFieldData> => ({
  key,
  title,
  render: (_, { name }) => <Cell row={name} column={key as TierColumn} />,
}));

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
