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
        { title: '단가와 수량', cell: ({ priceNote, quantity }) => priceNote ?? `${quantity}개` },
        { title: '금액', align: 'end', cell: ({ amount }) => formatWon(amount) },
      ]}
    />
  );
}
