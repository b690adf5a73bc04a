import { useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { TradeStatement } from '@workation/shared/contracts/papers';
import { useParams, useUser } from '@workation/shared/host';
import { formatStay } from '@workation/shared/rules/format-stay';
import { formatWon } from '@workation/shared/rules/price';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import payment from '../payment/payment.module.css';
import { bookingKey } from '../payment/use-booking-money';
import { AmountsTable } from './amounts-table';
import { Paper, PrintButton } from './paper';

function Sheet({ statement }: { statement: TradeStatement }): ReactNode {
  const { rows, supply, vat, amount } = statement;
  return (
    <Paper
      supplier={statement.supplier}
      defaultRecipient={useUser().user?.name}
      note="거래 내역을 확인하는 문서이며, 세금계산서나 현금영수증이 아닙니다."
      facts={[
        ['발행일', statement.issuedOn],
        ['결제일', statement.paidOn],
        ['예약', `${statement.bookingId}번 · ${statement.packageName}`],
        ['일정', formatStay(statement)],
        ['인원', `${statement.headcount}명`],
      ]}
    >
      <AmountsTable
        label="거래 내역"
        headings={['공급가액', '부가세', '합계']}
        rows={rows.map((row) => ({ ...row, amounts: [row.supply, row.vat, row.amount] }))}
        sums={[{ name: '합계', amounts: [supply, vat, amount] }]}
      />
      <p className={payment.total}>
        최종 결제 금액 <strong>{formatWon(amount)}</strong>
      </p>
    </Paper>
  );
}

export default function TradeStatementPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: [...bookingKey(id), 'trade-statement'],
    queryFn: () => api('GET /api/booking/{id}/trade-statement', { params: { id } }),
  });
  return (
    <Page
      title="거래명세서"
      width="medium"
      back={{ to: `/booking/${id}/papers`, label: '증빙 서류' }}
      actions={query.data && <PrintButton />}
    >
      <QueryState query={query} errorTitle="거래명세서를 만들지 못했습니다">
        {(statement) => <Sheet statement={statement} />}
      </QueryState>
    </Page>
  );
}
