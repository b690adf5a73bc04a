import { api } from '@workation/shared/client';
import type { Reconciliation } from '@workation/shared/contracts/settlement';
import { Link } from '@workation/shared/host';
import { DataTable } from '@workation/shared/lists/data-table';
import { formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Tiles } from '../tiles';
import { useBooks } from '../use-books';

type Figure = Exclude<keyof Reconciliation, 'mismatches'>;

const PLACES: { id: Figure; name: string; note: string }[] = [
  { id: 'refundsSent', name: '보낸 환불', note: '카드와 계좌로 돌려준 금액' },
  { id: 'refundsOwed', name: '보낼 환불', note: '환불 처리에 남아 있는 금액' },
  { id: 'paidToHosts', name: '호스트에게 지급', note: '지급완료한 정산서' },
  {
    id: 'owedToHosts',
    name: '호스트에게 지급할 금액',
    note: '지급대기, 보류와 아직 넘기지 않은 이월',
  },
  {
    id: 'ours',
    name: '운영자 몫',
    note: '수수료와 그 부가세, 공공 패키지 수수료에서 운영자가 부담한 환불을 뺀 금액',
  },
  {
    id: 'notYetSettled',
    name: '아직 정산하지 않음',
    note: '일정이 남았거나, 입금 대조나 월요일을 기다리는 예약',
  },
  { id: 'beforeSettlement', name: '정산 도입 전', note: '정산을 시작하기 전에 끝난 예약' },
];

function Verdict({ difference, mismatches }: Reconciliation): ReactNode {
  if (difference === 0 && mismatches.length === 0) {
    return <Callout tone="success">들어온 돈과 아래 항목의 합이 1원까지 맞습니다.</Callout>;
  }
  return (
    <Callout tone="danger">
      <p>장부가 맞지 않습니다. 아래 예약의 결제·환불 내역을 확인해 주세요.</p>
      {mismatches.map(({ bookingId, difference: own }) => (
        <p key={bookingId}>
          <Link to={`/console/bookings/${bookingId}`}>예약번호 {bookingId}</Link> {formatWon(own)}
        </p>
      ))}
    </Callout>
  );
}

function Books({ books }: { books: Reconciliation }): ReactNode {
  const sums = {
    '들어온 돈': formatWon(books.moneyIn),
    '항목의 합': formatWon(PLACES.reduce((sum, { id }) => sum + books[id], 0)),
    차이: formatWon(books.difference),
  };
  return (
    <>
      <Verdict {...books} />
      <Tiles figures={sums} />
      <DataTable
        label="들어온 돈이 있는 곳"
        rows={PLACES}
        columns={[
          {
            title: '항목',
            main: true,
            cell: ({ name, note }) => (
              <>
                {name}
                <small>{note}</small>
              </>
            ),
          },
          { title: '금액', align: 'end', cell: ({ id }) => <b>{formatWon(books[id])}</b> },
        ]}
      />
    </>
  );
}

export default function ReconciliationPage(): ReactNode {
  const query = useBooks(['reconciliation'], () => api('GET /api/console/reconciliation'));
  return (
    <Page
      title="장부 맞추기"
      description="처음부터 지금까지 기록된 모든 결제가 어디에 있는지 보여 줍니다. 카드사 수수료는 들어 있지 않습니다."
    >
      <QueryState query={query} errorTitle="장부를 불러오지 못했습니다">
        {(books) => <Books books={books} />}
      </QueryState>
    </Page>
  );
}
