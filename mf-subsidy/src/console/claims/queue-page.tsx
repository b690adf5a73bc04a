import type { ClaimRow } from '@workation/shared/contracts/subsidy/claims';
import { Link, useSearchParams } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { buttonClass } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import { Pager } from '@workation/shared/ui/pager';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { SelectField } from '../../forms/controls';
import { Actions, Columns } from '../../forms/form';
import { type Column, Records } from '../../records/records';
import { StatusBadge } from '../../stay/status-badge';
import { formatStay } from '../../stay/stay-facts';
import { useAgency } from '../programmes/use-agency';
import { QUEUE_PAGE_SIZE, paymentListUrl, useQueue } from './use-claims';

const EVERY = '전체';
const STATUSES = ['심사중', '보완요청', '승인', '지급완료', '반려', EVERY];

const COLUMNS: Column<ClaimRow>[] = [
  {
    title: '청구',
    cell: ({ id, name, filedAt }) => (
      <>
        <Link to={`/console/claims/${id}`}>{`${id}번 ${name}`}</Link>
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
    cell: ({ status, overlapping }) => (
      <Actions>
        <StatusBadge status={status} />
        {overlapping && <Badge tone="danger">중복 의심</Badge>}
      </Actions>
    ),
  },
  { title: '금액', end: true, cell: ({ approved, requested }) => formatWon(approved ?? requested) },
];

export default function QueuePage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const status = search.get('status') ?? '심사중';
  const programme = search.get('programme') || undefined;
  const page = Number(search.get('page')) || 0;
  const agency = useAgency().data;
  const queue = useQueue({ page, programme, status: status === EVERY ? undefined : status });
  const show = (change: Record<string, string>): void =>
    setSearch({ status, programme: programme ?? '', ...change });
  const programmes = (agency?.programmes ?? []).map(({ code, name }) => [code, name] as const);

  return (
    <Page
      title="지원금 심사"
      description="먼저 들어온 청구부터 보여 줍니다. 지급 명단에는 승인했지만 아직 지급하지 않은 청구가 담깁니다."
      actions={
        agency && (
          <a className={buttonClass({ variant: 'secondary' })} href={paymentListUrl(programme)}>
            지급 명단 내려받기
          </a>
        )
      }
    >
      <Card>
        <Columns>
          <SelectField
            label="상태"
            options={STATUSES.map((name) => [name, name])}
            value={status}
            onChange={(value) => show({ status: value })}
          />
          <SelectField
            label="지원사업"
            options={[['', EVERY], ...programmes]}
            value={programme ?? ''}
            onChange={(value) => show({ programme: value })}
          />
        </Columns>
        <QueryState query={queue}>
          {({ content, totalElements }) => (
            <>
              {content.length > 0 ? (
                <Records
                  label={`청구 ${totalElements}건`}
                  rows={content}
                  keyOf={({ id }) => id}
                  columns={COLUMNS}
                />
              ) : (
                <Empty title="해당하는 청구가 없습니다" />
              )}
              <Pager
                page={page}
                size={QUEUE_PAGE_SIZE}
                total={totalElements}
                onChange={(next) => show({ page: String(next) })}
              />
            </>
          )}
        </QueryState>
      </Card>
    </Page>
  );
}
