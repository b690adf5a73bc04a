import { DayPicker } from '@workation/shared/forms/day-picker';
import { Filters, SearchFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatInstant } from '@workation/shared/rules/dates';
import { Card } from '@workation/shared/ui/card';
import { Field } from '@workation/shared/ui/field';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { PAGE_SIZE, useAuditLog } from './use-audit-log';

export default function AuditPage(): ReactNode {
  const list = useListParams({ q: '', from: '', to: '' });
  const { filters, filterBy } = list;
  const entries = useAuditLog(list);
  const dayFilter = (label: string, name: 'from' | 'to'): ReactNode => (
    <Field label={label}>
      {({ id }) => (
        <DayPicker id={id} value={filters[name]} onChange={(day) => filterBy({ [name]: day })} />
      )}
    </Field>
  );

  return (
    <Page
      title="감사 기록"
      description="운영자, 호스트와 담당자가 한 일을 최근 것부터 보여 줍니다."
    >
      <Filters>
        <SearchFilter
          label="검색어"
          placeholder="이름, 이메일, 작업, 내용"
          value={filters.q}
          onChange={(q) => filterBy({ q })}
        />
        {dayFilter('시작일', 'from')}
        {dayFilter('종료일', 'to')}
      </Filters>
      <Card title={entries.data && `기록 ${entries.data.totalElements.toLocaleString('ko-KR')}건`}>
        <PagedTable
          label="기록"
          empty="조건에 맞는 기록이 없습니다."
          query={entries}
          list={list}
          size={PAGE_SIZE}
          columns={[
            {
              title: '작업',
              main: true,
              cell: ({ action, detail }) => (
                <>
                  {action} <small>{detail}</small>
                </>
              ),
            },
            {
              title: '대상',
              width: 240,
              cell: ({ target, targetName, targetEmail }) => (
                <>
                  {targetName ?? target}{' '}
                  {targetName && <small>{[target, targetEmail].filter(Boolean).join(' · ')}</small>}
                </>
              ),
            },
            {
              title: '처리한 사람',
              width: 200,
              cell: ({ actorName, actorEmail }) => (
                <>
                  {actorName ?? '시스템 또는 명령줄'} <small>{actorEmail}</small>
                </>
              ),
            },
            { title: '일시', width: 170, cell: ({ createdAt }) => formatInstant(createdAt) },
          ]}
        />
      </Card>
    </Page>
  );
}
