import type { StatementLine } from '@workation/shared/contracts/settlement';
import { Link } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { formatStay } from '@workation/shared/rules/format-stay';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { PAYABLE_COLUMN } from './statement-columns';

export const LINE_RULE =
  '정산 대상은 상품 금액과 취소·변경 수수료에서 호스트가 부담한 환불을 뺀 금액입니다. 정정은 이미 정산한 예약의 금액이 그 뒤에 달라진 만큼입니다.';

export const lineColumns = <Line extends StatementLine>(): Column<Line>[] => [
  {
    title: '예약',
    main: true,
    cell: (line) => (
      <>
        <Link to={`/console/bookings/${line.bookingId}`}>{line.packageName}</Link>{' '}
        {line.isCorrection && <Badge tone="warning">정정</Badge>}
        <small>
          예약번호 {line.bookingId} · {formatStay(line, { year: false })}
        </small>
      </>
    ),
  },
  { title: '정산 대상', align: 'end', cell: ({ base }) => formatWon(base) },
  {
    title: '수수료',
    align: 'end',
    cell: ({ commission, percent, vat }) => (
      <>
        {formatWon(commission)} ({percent}%)
        <small>부가세 {formatWon(vat)}</small>
      </>
    ),
  },
  PAYABLE_COLUMN,
];
