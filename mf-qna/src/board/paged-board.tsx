import type { UseQueryResult } from '@tanstack/react-query';
import { Pager } from '@workation/shared/ui/pager';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { BoardTable, type Column } from './board-table';
import type { ListParams } from './use-list-params';

interface PagedBoardProps<Row> {
  caption: string;
  columns: readonly Column<Row>[];
  query: UseQueryResult<{ content: Row[]; totalElements: number }>;
  list: Pick<ListParams<never>, 'page' | 'turnTo'>;
  size: number;
  whenEmpty: string;
}

/** One page of a list that the server pages. */
export function PagedBoard<Row extends { id: number }>(props: PagedBoardProps<Row>): ReactNode {
  const { caption, columns, query, list, size, whenEmpty } = props;
  return (
    <QueryState query={query}>
      {({ content, totalElements }) => (
        <>
          {content.length > 0 ? (
            <BoardTable caption={caption} columns={columns} rows={content} />
          ) : (
            <Empty title={whenEmpty} />
          )}
          <Pager page={list.page} size={size} total={totalElements} onChange={list.turnTo} />
        </>
      )}
    </QueryState>
  );
}
