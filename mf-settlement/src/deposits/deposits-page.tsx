import { api, errorMessage } from '@workation/shared/client';
import type { UncheckedDeposit } from '@workation/shared/contracts/payments';
import { Link, useDialogs } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import { type HeldRows, useHeldRows } from '@workation/shared/lists/use-held-rows';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { PAGE_SIZE, useBooks, useEntry } from '../use-books';

type Held = HeldRows<UncheckedDeposit>;

function CheckAction({ deposit, held }: { deposit: UncheckedDeposit; held: Held }): ReactNode {
  const { alert, confirm } = useDialogs();
  const check = useEntry((_: void, { headers }) =>
    api('POST /api/console/deposits/{id}/check', { params: { id: deposit.id }, headers }),
  );
  const outcome = held.outcomeOf(deposit);
  if (outcome) return <RowOutcome {...outcome} />;

  async function ask(): Promise<void> {
    const detail = `입금자명 ${deposit.depositor}. 확인하면 이 예약을 호스트에게 정산합니다.`;
    const question = `${formatWon(deposit.amount)}이 통장에 들어왔습니까?`;
    if (!(await confirm(question, { detail, okLabel: '확인했습니다' }))) return;
    await held
      .handle(deposit, () => check.mutateAsync().then(() => ({ label: '대조 완료' })))
      .catch((error: unknown) => alert(errorMessage(error)));
  }

  return (
    <Button size="small" busy={check.isPending} onClick={ask}>
      입금 대조
    </Button>
  );
}

const columns = (held: Held): Column<UncheckedDeposit>[] => [
  {
    title: '예약',
    main: true,
    cell: ({ bookingId, packageName, guestName, depositor }) => (
      <>
        <Link to={`/console/bookings/${bookingId}`}>{packageName}</Link>
        <small>
          {guestName} · 입금자명 {depositor}
        </small>
      </>
    ),
  },
  {
    title: '기록',
    cell: ({ recordedBy, recordedAt }) => (
      <>
        {recordedBy}
        <small>{formatInstant(recordedAt)}</small>
      </>
    ),
  },
  { title: '입금액', align: 'end', cell: ({ amount }) => <b>{formatWon(amount)}</b> },
  {
    title: '처리',
    align: 'end',
    unlabelled: true,
    cell: (deposit) => <CheckAction deposit={deposit} held={held} />,
  },
];

export default function DepositsPage(): ReactNode {
  const list = useListParams({});
  const query = useBooks(['deposits', list.page], () =>
    api('GET /api/console/deposits', { query: { page: list.page, size: PAGE_SIZE } }),
  );
  const held = useHeldRows(query.data?.content);
  return (
    <Page
      title="입금 대조"
      description="호스트가 기록한 입금은 운영자가 통장과 맞춰 본 뒤에 정산됩니다. 통장에 없는 입금은 예약을 열어 기록을 지워 주세요."
    >
      <PagedTable
        label="대조할 입금"
        query={query}
        list={list}
        size={PAGE_SIZE}
        held={held}
        columns={columns(held)}
        errorTitle="입금 목록을 불러오지 못했습니다"
        empty="대조할 입금이 없습니다"
      />
    </Page>
  );
}
