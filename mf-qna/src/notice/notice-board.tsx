import type { UseQueryResult } from '@tanstack/react-query';
import type { NoticeRow } from '@workation/shared/contracts/support/notices';
import { Link } from '@workation/shared/host';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import type { Column } from '../board/board-table';
import { Filters, SearchFilter } from '../board/filters';
import { PagedBoard } from '../board/paged-board';
import { PostDate } from '../board/post';
import type { ListParams } from '../board/use-list-params';
import { NOTICE_PAGE_SIZE, type NoticePage } from './use-notices';

interface NoticeBoardProps {
  /** Rows link to this path and their id. */
  basePath: string;
  list: ListParams<'q'>;
  query: UseQueryResult<NoticePage>;
}

export function NoticeBoard({ basePath, list, query }: NoticeBoardProps): ReactNode {
  const { filters, filterBy } = list;
  const columns: Column<NoticeRow>[] = [
    {
      label: '구분',
      cell: ({ pinned }) => (pinned ? <Badge tone="brand">중요</Badge> : '안내'),
    },
    {
      label: '제목',
      isTitle: true,
      cell: ({ id, title }) => <Link to={`${basePath}/${id}`}>{title}</Link>,
    },
    {
      label: '게시일',
      cell: ({ publishedAt }) =>
        publishedAt ? <PostDate at={publishedAt} /> : <Badge tone="warning">임시 저장</Badge>,
    },
  ];

  return (
    <>
      <Filters>
        <SearchFilter label="제목·내용 검색" value={filters.q} onChange={filterBy('q')} />
      </Filters>
      <PagedBoard
        caption="공지사항 목록"
        columns={columns}
        query={query}
        list={list}
        size={NOTICE_PAGE_SIZE}
        whenEmpty={filters.q ? '검색 결과가 없습니다.' : '등록된 공지사항이 없습니다.'}
      />
    </>
  );
}
