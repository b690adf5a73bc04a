import type { BookedLine } from '@workation/shared/contracts/subsidy/teams';
import { DataTable } from '@workation/shared/lists/data-table';
import { formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';

export function BookedLines({ lines }: { lines: readonly BookedLine[] }): ReactNode {
  return (
    <DataTable
      label="예약 상품"
      rows={lines.map((line, id) => ({ ...line, id }))}
      columns={[
        {
          title: '상품',
          main: true,
          cell: ({ name, productName }) => (
            <>
              {name}
              <small>{productName}</small>
            </>
          ),
        },
        { title: '단가', align: 'end', cell: ({ price }) => formatWon(price) },
        {
          title: '수량',
          align: 'end',
          cell: ({ quantity, nights }) => (nights ? `${quantity}실 × ${nights}박` : quantity),
        },
        { title: '금액', align: 'end', cell: ({ amount }) => formatWon(amount) },
      ]}
    />
  );
}
