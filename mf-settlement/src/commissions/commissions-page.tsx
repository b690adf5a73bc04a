import { api } from '@workation/shared/client';
import type { HostCommission } from '@workation/shared/contracts/settlement';
import type { Column } from '@workation/shared/lists/data-table';
import { Filters, SearchFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import styles from '../settlement.module.css';
import { PAGE_SIZE, useBooks } from '../use-books';
import { type EditedRate, RateDialog } from './rate-dialog';

export default function CommissionsPage(): ReactNode {
  const list = useListParams({ q: '' });
  const query = { page: list.page, size: PAGE_SIZE, q: list.filters.q || undefined };
  const hosts = useBooks(['commissions', query], () =>
    api('GET /api/console/commissions', { query }),
  );
  const [editing, setEditing] = useState<EditedRate>();
  const usual = hosts.data && {
    name: '기본',
    percent: hosts.data.defaultPercent,
    version: hosts.data.version,
  };

  const edit = (rate: EditedRate): ReactNode => (
    <Button
      variant="secondary"
      size="small"
      aria-label={`${rate.name} 수수료율 바꾸기`}
      onClick={() => setEditing(rate)}
    >
      바꾸기
    </Button>
  );
  const columns: Column<HostCommission>[] = [
    {
      title: '호스트',
      main: true,
      cell: ({ name, email }) => (
        <>
          {name}
          <small>{email}</small>
        </>
      ),
    },
    {
      title: '수수료율',
      cell: ({ percent }) => (percent === null ? `기본 (${usual?.percent}%)` : <b>{percent}%</b>),
    },
    { title: '처리', align: 'end', unlabelled: true, cell: edit },
  ];

  return (
    <Page
      title="수수료율"
      description="예약은 요청한 때의 수수료율을 그대로 지킵니다. 수수료에는 부가세 10%가 따로 붙습니다."
    >
      {usual && (
        <Card title="기본 수수료율" actions={edit(usual)}>
          <strong className={styles.sum}>{usual.percent}%</strong>
        </Card>
      )}
      <Filters>
        <SearchFilter
          label="호스트 검색"
          placeholder="이름, 이메일"
          maxLength={100}
          value={list.filters.q}
          onChange={(q) => list.filterBy({ q })}
        />
      </Filters>
      <PagedTable
        label="호스트별 수수료율"
        query={hosts}
        list={list}
        size={PAGE_SIZE}
        columns={columns}
        errorTitle="수수료율을 불러오지 못했습니다"
        empty="해당하는 호스트가 없습니다"
      />
      {editing && <RateDialog rate={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
