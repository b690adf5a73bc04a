import type { ClaimRow } from '@workation/shared/contracts/subsidy/claims';
import { Link } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { EVERYTHING, Filters, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { PayoutBar } from '@workation/shared/lists/payouts';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { buttonClass } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { directionOf } from '../../evidence/amount-change';
import { Row } from '../../layout/row';
import { OtherAccountBadge, formatMember } from '../../stay/accepted-by';
import { StatusBadge } from '../../stay/status-badge';
import { useAgency } from '../programmes/use-agency';
import { QUEUE_PAGE_SIZE, paymentListUrl, useClaimPayouts, useQueue } from './use-claims';

const EVERY = '전체';
const STATUSES = ['심사중', '보완요청', '승인', '지급완료', '반려', EVERY];

const COLUMNS: Column<ClaimRow>[] = [
  {
    title: '청구',
    main: true,
    cell: ({ id, name, filedAt, acceptedBy }) => (
      <>
        <Link to={`/console/claims/${id}`}>{`${id}번 ${name}`}</Link>
        {acceptedBy?.isOther && <small>수락한 계정: {formatMember(acceptedBy)}</small>}
        <small>{formatInstant(filedAt)}</small>
      </>
    ),
  },
  {
    title: '사업',
    cell: (claim) => (
      <>
        {claim.programmeName}
        <small>{formatStay(claim)}</small>
      </>
    ),
  },
  {
    title: '상태',
    cell: (claim) => (
      <Row>
        <StatusBadge status={claim.status} />
        {claim.overlapping && <Badge tone="danger">중복 의심</Badge>}
        {claim.isBankUnknown && <Badge tone="warning">은행 코드 없음</Badge>}
        <OtherAccountBadge account={claim.acceptedBy} />
        {directionOf(claim) && <Badge tone="warning">금액 변동</Badge>}
      </Row>
    ),
  },
  {
    title: '금액',
    align: 'end',
    cell: (claim) => (
      <>
        {formatWon(claim.approved ?? claim.requested)}
        {directionOf(claim) && <small>지금 기준 {formatWon(claim.entitled ?? 0)}</small>}
      </>
    ),
  },
];

export default function QueuePage(): ReactNode {
  const list = useListParams({ status: '심사중', programme: '' });
  const { status } = list.filters;
  const programme = list.filters.programme || undefined;
  const agency = useAgency().data;
  const queue = useQueue({
    page: list.page,
    programme,
    status: status === EVERY ? undefined : status,
  });
  const payouts = useClaimPayouts(queue);
  const programmes = (agency?.programmes ?? []).map(({ code, name }) => ({
    value: code,
    label: name,
  }));

  return (
    <Page
      title="지원금 심사"
      description="먼저 들어온 청구부터 보여 줍니다. 승인한 청구는 골라서 이체 파일로 받고 한 번에 지급 완료로 기록할 수 있습니다. 승인액이 지금 기준을 넘는 청구는 파일과 지급 명단에서 빠집니다."
      actions={
        agency && (
          <a className={buttonClass({ variant: 'secondary' })} href={paymentListUrl(programme)}>
            지급 명단 내려받기
          </a>
        )
      }
    >
      <Card>
        <Filters>
          <SelectFilter
            label="상태"
            options={STATUSES.map((value) => ({ value, label: value }))}
            value={status}
            onChange={(value) => list.filterBy({ status: value })}
          />
          <SelectFilter
            label="지원사업"
            options={[EVERYTHING, ...programmes]}
            value={list.filters.programme}
            onChange={(value) => list.filterBy({ programme: value })}
          />
        </Filters>
        <PayoutBar payouts={payouts} />
        <PagedTable
          label={`청구 ${queue.data?.totalElements}건`}
          query={queue}
          list={list}
          size={QUEUE_PAGE_SIZE}
          columns={[payouts.payable.length > 0 && payouts.column, ...COLUMNS]}
          empty="해당하는 청구가 없습니다"
          rowsOpen
        />
      </Card>
    </Page>
  );
}
