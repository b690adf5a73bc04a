import { NIGHT_KIND_LABELS, type NightKind } from '@workation/shared/rules/refund';
import { Button } from '@workation/shared/ui/button';
import { inputClass } from '@workation/shared/ui/field';
import type { ReactNode } from 'react';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';
import type { RulesDraft } from './use-refund-rules';

type Tiers = RulesDraft['tiers'];

const COLUMNS = Object.entries({ daysBefore: '남은 일수', ...NIGHT_KIND_LABELS }) as [
  NightKind | 'daysBefore',
  string,
][];
const NEW_TIER = {
  daysBefore: '',
  peakWeekday: 0,
  peakWeekend: 0,
  offPeakWeekday: 0,
  offPeakWeekend: 0,
};

export function TierEditor({
  tiers,
  onChange,
}: {
  tiers: Tiers;
  onChange(tiers: Tiers): void;
}): ReactNode {
  return (
    <>
      <table className={styles.tiers} aria-label="구간별 공제율">
        <thead>
          <tr>
            {COLUMNS.map(([field, label]) => (
              <th key={field} scope="col">
                {label}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {tiers.map((tier, index) => (
            <tr key={index}>
              {COLUMNS.map(([field, label]) => (
                <td key={field}>
                  <input
                    className={inputClass}
                    aria-label={`${index + 1}구간 ${label}`}
                    inputMode="numeric"
                    value={tier[field]}
                    onChange={({ target }) =>
                      onChange(tiers.with(index, { ...tier, [field]: target.value }))
                    }
                  />
                </td>
              ))}
              <td>
                <RemoveButton
                  label={`${index + 1}구간`}
                  onClick={() => onChange(tiers.toSpliced(index, 1))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <Button variant="secondary" size="small" onClick={() => onChange([...tiers, NEW_TIER])}>
          구간 추가
        </Button>
      </div>
    </>
  );
}
