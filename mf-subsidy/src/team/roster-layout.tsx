import type { RosterLayout } from '@workation/shared/contracts/subsidy/teams';
import { ROSTER_COLUMNS, type RosterColumn } from '@workation/shared/rules/subsidy/rule';
import { Field, inputClass } from '@workation/shared/ui/field';
import type { ReactNode } from 'react';
import styles from './team.module.css';
import type { Roster } from './use-roster';

/** A to Z, then AA, as a spreadsheet names them. */
const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

interface LayoutFieldsProps {
  layout: RosterLayout;
  roster: Roster;
}

/** How the file was read, for the booker to put right. */
export function LayoutFields({ layout, roster }: LayoutFieldsProps): ReactNode {
  const { sheets, sheet, columns } = layout;
  return (
    <fieldset className={styles.layout}>
      <legend>이렇게 읽었습니다. 다르면 바꿔 주세요.</legend>
      {sheets.length > 1 && (
        <Field label="시트">
          {(control) => (
            <select
              {...control}
              className={inputClass}
              value={sheet ?? ''}
              onChange={({ target }) => roster.chooseSheet(Number(target.value))}
            >
              {sheet === null && <option value="">선택</option>}
              {sheets.map((name, index) => (
                <option key={index} value={index}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      {columns.map(
        ({ heading, example, holds }, index) =>
          (heading || example) && (
            <Field
              key={index}
              label={`${letterOf(index)}열 ${heading}`.trim()}
              hint={example && `예: ${example}`}
            >
              {(control) => (
                <select
                  {...control}
                  className={inputClass}
                  value={holds}
                  onChange={({ target }) =>
                    roster.chooseColumn(index, target.value as RosterColumn)
                  }
                >
                  {Object.entries(ROSTER_COLUMNS).map(([value, label]) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </select>
              )}
            </Field>
          ),
      )}
    </fieldset>
  );
}
