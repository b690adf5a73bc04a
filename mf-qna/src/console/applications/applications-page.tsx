import type { Application } from '@workation/shared/contracts/support/applications';
import {
  APPLICATION_KINDS,
  APPLICATION_STATUSES,
  type ApplicationKind,
} from '@workation/shared/rules/support';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import type { Column } from '../../board/board-table';
import { type Choice, EVERYTHING, Filters, SelectFilter } from '../../board/filters';
import { PagedBoard } from '../../board/paged-board';
import { PostDate } from '../../board/post';
import { useListParams } from '../../board/use-list-params';
import { ApplicationDialog } from './application-dialog';
import { APPLICATION_PAGE_SIZE, useApplications } from './use-applications';

const TONES: Partial<Record<string, Tone>> = { 접수: 'warning', 상담중: 'info', 초대함: 'success' };
const STATUS_CHOICES = APPLICATION_STATUSES.map((status): Choice => [status, status]);

export default function ApplicationsPage(): ReactNode {
  const list = useListParams({ kind: '', status: '' });
  const { filters, page, filterBy } = list;
  const query = useApplications(page, filters);
  const [opened, setOpened] = useState<Application>();

  const columns: Column<Application>[] = [
    { label: '종류', cell: ({ kind }) => APPLICATION_KINDS[kind as ApplicationKind] ?? kind },
    {
      label: '상호',
      isTitle: true,
      cell: (row) => (
        <button type="button" onClick={() => setOpened(row)}>
          {row.company}
        </button>
      ),
    },
    { label: '담당자', cell: (row) => row.contactName },
    { label: '접수일', cell: (row) => <PostDate at={row.createdAt} /> },
    { label: '상태', cell: ({ status }) => <Badge tone={TONES[status]}>{status}</Badge> },
  ];

  return (
    <Page title="입점·기업 문의" description="입점 문의는 열어서 바로 호스트로 초대할 수 있습니다.">
      <Filters>
        <SelectFilter
          label="종류"
          value={filters.kind}
          choices={[EVERYTHING, ...Object.entries(APPLICATION_KINDS)]}
          onChange={filterBy('kind')}
        />
        <SelectFilter
          label="상태"
          value={filters.status}
          choices={[EVERYTHING, ...STATUS_CHOICES]}
          onChange={filterBy('status')}
        />
      </Filters>
      <PagedBoard
        caption="접수 목록"
        columns={columns}
        query={query}
        list={list}
        size={APPLICATION_PAGE_SIZE}
        whenEmpty="조건에 맞는 접수 내역이 없습니다."
      />
      {opened && <ApplicationDialog application={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
