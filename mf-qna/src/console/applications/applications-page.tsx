import type { Application } from '@workation/shared/contracts/support/applications';
import type { Column } from '@workation/shared/lists/data-table';
import { EVERYTHING, Filters, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { APPLICATION_KINDS, type ApplicationKind } from '@workation/shared/rules/support';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import { PostDate } from '../../post/post';
import { ApplicationDialog } from './application-dialog';
import { APPLICATION_PAGE_SIZE, STATUS_CHOICES, useApplications } from './use-applications';

const TONES: Partial<Record<string, Tone>> = { 접수: 'warning', 상담중: 'info', 초대함: 'success' };
const KIND_CHOICES = Object.entries(APPLICATION_KINDS).map(([value, label]) => ({ value, label }));

export default function ApplicationsPage(): ReactNode {
  const list = useListParams({ kind: '', status: '' }, { replace: true });
  const { filters, page, filterBy } = list;
  const query = useApplications(page, filters);
  const [opened, setOpened] = useState<Application>();

  const columns: Column<Application>[] = [
    {
      title: '종류',
      width: 110,
      cell: ({ kind }) => APPLICATION_KINDS[kind as ApplicationKind] ?? kind,
    },
    {
      title: '상호',
      main: true,
      cell: (row) => (
        <button type="button" onClick={() => setOpened(row)}>
          {row.company}
        </button>
      ),
    },
    { title: '담당자', width: 160, cell: (row) => row.contactName },
    { title: '접수일', width: 120, cell: (row) => <PostDate at={row.createdAt} /> },
    {
      title: '상태',
      width: 100,
      cell: ({ status }) => <Badge tone={TONES[status]}>{status}</Badge>,
    },
  ];

  return (
    <Page title="입점·기업 문의" description="입점 문의는 열어서 바로 호스트로 초대할 수 있습니다.">
      <Filters>
        <SelectFilter
          label="종류"
          value={filters.kind}
          options={[EVERYTHING, ...KIND_CHOICES]}
          onChange={(kind) => filterBy({ kind })}
        />
        <SelectFilter
          label="상태"
          value={filters.status}
          options={[EVERYTHING, ...STATUS_CHOICES]}
          onChange={(status) => filterBy({ status })}
        />
      </Filters>
      <PagedTable
        rowsOpen
        label="접수 목록"
        columns={columns}
        query={query}
        list={list}
        size={APPLICATION_PAGE_SIZE}
        empty="조건에 맞는 접수 내역이 없습니다."
      />
      {opened && <ApplicationDialog application={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
