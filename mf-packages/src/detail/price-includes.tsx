import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { includedItems } from '@workation/shared/rules/included';
import { SURCHARGE_LABEL, SURCHARGE_PURPOSE, formatWon } from '@workation/shared/rules/price';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { businessesOf } from '../booking-panel/selection';
import { CheckList } from './check-list';
import styles from './detail-view.module.css';

type Extra = [name: string, note: string];

/** Taken from what is on sale, so that no wording of a host's can hide it. */
function extrasOf(detail: PackageDetail): Extra[] {
  const sold = businessesOf(detail).flatMap(({ category, business, options }): Extra[] => {
    const cheapest = options.find(({ price }) => price > 0);
    if (category === 'ACCOMMODATION' || !cheapest) return [];
    const name = `${categoryLabel(category)} · ${business.name}`;
    return [[name, `${formatWon(cheapest.price)}부터, 담은 만큼만 더해집니다.`]];
  });
  return detail.regType === 'GOVERNMENT' ? [...sold, [SURCHARGE_LABEL, SURCHARGE_PURPOSE]] : sold;
}

export function PriceIncludes({ detail }: { detail: PackageDetail }): ReactNode {
  const included = ['선택한 객실의 숙박과 부가세', ...includedItems(detail.included ?? '')];
  const extras = extrasOf(detail).map(([name, note]) => (
    <>
      {name} <small>{note}</small>
    </>
  ));
  return (
    <Card title="요금 안내" className={styles.includes}>
      <h3>객실 요금에 포함</h3>
      <CheckList label="객실 요금에 포함" icon="check" items={included} />
      {extras.length > 0 && (
        <>
          <h3>따로 내는 것</h3>
          <CheckList label="따로 내는 것" icon="plus" items={extras} />
        </>
      )}
      {detail.programmeCode && (
        <p className={styles.legal}>
          지원금은 결제할 때 빠지지 않습니다. 총 금액을 먼저 결제하고, 다녀온 뒤 청구해
          돌려받습니다.
        </p>
      )}
    </Card>
  );
}
