import { api } from '@workation/shared/client';
import type { Statement, StatementLine } from '@workation/shared/contracts/settlement';
import { useParams, useUser } from '@workation/shared/host';
import { DataTable } from '@workation/shared/lists/data-table';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from '../settlement.module.css';
import { useBooks } from '../use-books';
import { HoldAction } from './hold-action';
import { LINE_RULE, lineColumns } from './line-columns';
import { StatusBadge, statementName } from './statement-columns';

function Standing({ status, holdReason, account }: Statement): ReactNode {
  if (status === '보류')
    return <Callout tone="warning">지급이 보류되었습니다. 사유: {holdReason}</Callout>;
  if (status === '이월')
    return <Callout tone="info">지급할 금액이 없어 다음 정산서로 넘깁니다.</Callout>;
  if (status !== '지급대기' || account) return null;
  return <Callout tone="warning">정산 계좌가 등록되어야 지급할 수 있습니다.</Callout>;
}

function Sheet({ statement }: { statement: Statement }): ReactNode {
  const { id, hostName, status, lines, carried, payable, account, paidAt } = statement;
  const sum = (field: keyof Pick<StatementLine, 'base' | 'commission' | 'vat'>): string =>
    formatWon(lines.reduce((total, line) => total + line[field], 0));
  return (
    <>
      <Card title={statementName(statement)} actions={<StatusBadge status={status} />}>
        <Standing {...statement} />
        <Facts
          align="end"
          items={[
            ['정산서 번호', id],
            ['호스트', hostName],
            ['정산 대상', sum('base')],
            ['수수료', sum('commission')],
            ['수수료의 부가세', sum('vat')],
            carried < 0 && ['지난 정산서에서 넘어온 금액', formatWon(carried)],
            ['지급액', <strong className={styles.sum}>{formatWon(payable)}</strong>],
            account !== null && status !== '이월' && ['정산 계좌', account],
            paidAt !== null && ['지급 일시', formatInstant(paidAt)],
          ]}
        />
      </Card>
      <DataTable label="정산 내역" rowKey="bookingId" rows={lines} columns={lineColumns()} />
      <p className={styles.note}>{LINE_RULE}</p>
    </>
  );
}

export default function StatementPage(): ReactNode {
  const { id = '' } = useParams();
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  const query = useBooks(['statement', id], () =>
    api('GET /api/console/settlements/{id}', { params: { id } }),
  );
  const back = isOperator
    ? { to: '/console/payouts', label: '정산 지급' }
    : { to: '/console/settlements', label: '내 정산' };
  return (
    <Page
      title="정산서"
      back={back}
      actions={isOperator && query.data && <HoldAction statement={query.data} />}
    >
      <QueryState query={query} errorTitle="정산서를 불러오지 못했습니다">
        {(statement) => <Sheet statement={statement} />}
      </QueryState>
    </Page>
  );
}
