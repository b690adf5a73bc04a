import type { QuotedLine } from '@workation/shared/contracts/bookings';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { type Day, daysBetween, formatDay } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { formatPlace } from '@workation/shared/rules/regions';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import type { Line } from '../booking-panel/selection';
import styles from './confirmation.module.css';
import { type Draft, panelPath } from './draft';

interface StaySummaryProps {
  detail: PackageDetail;
  draft: Draft;
  lines: Line[];
  priced: readonly QuotedLine[];
}

const withYear = (day: Day): string => `${day.slice(0, 4)}년 ${formatDay(day)}`;

export function StaySummary({ detail, draft, lines, priced }: StaySummaryProps): ReactNode {
  const { checkIn, checkOut, headcount } = draft.selection;
  const nights = daysBetween(checkIn, checkOut);
  const [cover] = detail.files;
  const change = (
    <LinkButton variant="secondary" size="small" to={panelPath(draft)}>
      선택 바꾸기
    </LinkButton>
  );

  return (
    <Card title="예약 내용" actions={change}>
      <div className={styles.package}>
        {cover && <img sizes="120px" srcSet={cover.srcSet} src={cover.fileUrl} alt="" />}
        <div>
          <p>{formatPlace(detail.region, detail.city)}</p>
          <h3>{detail.name}</h3>
        </div>
      </div>
      <Facts
        items={[
          ['체크인', withYear(checkIn)],
          ['체크아웃', withYear(checkOut)],
          ['기간', `${nights}박 ${nights + 1}일`],
          ['인원', `${headcount}명`],
        ]}
      />
      <ul className={styles.lines} aria-label="선택한 옵션">
        {lines.map((line) => {
          const quoted = priced.find(({ optionId }) => optionId === line.id);
          return (
            <li key={line.id}>
              <div>
                <strong>{line.name}</strong>
                <p>
                  {categoryLabel(line.type)} · {line.businessName}
                </p>
                <p>{quoted?.priceNote ?? `${line.quantity}개`}</p>
              </div>
              <strong>{quoted ? formatWon(quoted.amount) : '–'}</strong>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
