import { Button } from '@workation/shared/ui/button';
import { inputClass } from '@workation/shared/ui/field';
import type { ReactNode } from 'react';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';
import type { RulesDraft } from './use-refund-rules';

type Seasons = RulesDraft['peakSeasons'];

export function SeasonEditor({
  seasons,
  onChange,
}: {
  seasons: Seasons;
  onChange(seasons: Seasons): void;
}): ReactNode {
  return (
    <>
      {seasons.map((season, index) => {
        const input = (field: 'from' | 'to', label: string): ReactNode => (
          <input
            className={inputClass}
            aria-label={`${index + 1}번째 성수기 ${label}`}
            placeholder="07-15"
            value={season[field]}
            onChange={({ target }) =>
              onChange(seasons.with(index, { ...season, [field]: target.value }))
            }
          />
        );
        return (
          <div key={index} className={styles.season}>
            {input('from', '시작일')} ~ {input('to', '종료일')}
            <RemoveButton
              label={`${index + 1}번째 성수기`}
              onClick={() => onChange(seasons.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <div>
        <Button
          variant="secondary"
          size="small"
          onClick={() => onChange([...seasons, { from: '', to: '' }])}
        >
          성수기 추가
        </Button>
      </div>
    </>
  );
}
