import type { BookedLine } from '@workation/shared/contracts/subsidy/teams';
import { formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import { Records } from '../records/records';

export function BookedLines({ lines }: { lines: readonly BookedLine[] }): ReactNode {
  return (
    <Records
      label="예약 상품"
      rows={lines}
      keyOf={(_, index) => index}
      columns={[
        {
          title: '상품',
          cell: ({ name, productName }) => (
            <>
              {name}
              <small>{productName}</small>
            </>
          ),
        },
        { title: '단가', end: true, cell: ({ price }) => formatWon(price) },
        {
          title: '수량',
          end: true,
          cell: ({ quantity, nights }) => (nights ? `${quantity}실 × ${nights}박` : quantity),
        },
        { title: '금액', end: true, cell: ({ amount }) => formatWon(amount) },
      ]}
    />
  );
}
