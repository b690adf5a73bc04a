import type { UseQueryResult } from '@tanstack/react-query';
import type { NoticeRow } from '@workation/shared/contracts/support/notices';
import { Link } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { Filters, SearchFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import type { ListParams } from '@workation/shared/lists/use-list-params';
import { TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import { PostDate } from '../../post/post';
import { NOTICE_PAGE_SIZE, type NoticePage } from '../../notice/use-notices';

interface NoticeBoardProps {
  list: ListParams<'q'>;
  query: UseQueryResult<NoticePage>;
}

export function NoticeBoard({ list, query }: NoticeBoardProps): ReactNode {
  const { filters, filterBy } = list;
  const columns: Column<NoticeRow>[] = [
    {
      title: '구분',
      width: 80,
      cell: ({ pinned }) => (pinned ? <Badge tone="brand">중요</Badge> : '안내'),
    },
    {
      title: '제목',
      main: true,
      cell: ({ id, title }) => <Link to={`/console/notices/${id}`}>{title}</Link>,
    },
    {
      title: '게시일',
      width: 120,
      cell: ({ publishedAt }) =>
        publishedAt ? <PostDate at={publishedAt} /> : <Badge tone="warning">임시 저장</Badge>,
    },
  ];

  return (
    <>
      <Filters>
        <SearchFilter
          label="제목·내용 검색"
          maxLength={TITLE_MAX_LENGTH}
          value={filters.q}
          onChange={(q) => filterBy({ q })}
        />
      </Filters>
      <PagedTable
        rowsOpen
        label="공지사항 목록"
        columns={columns}
        query={query}
        list={list}
        size={NOTICE_PAGE_SIZE}
        empty={filters.q ? '검색 결과가 없습니다.' : '등록된 공지사항이 없습니다.'}
      />
    </>
  );
}
