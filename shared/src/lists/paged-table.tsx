import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Pager } from '../ui/pager';
import { QueryState } from '../ui/states';
import { DataTable, type DataTableProps } from './data-table';
import type { ListParams } from './use-list-params';

interface PagedTableProps<Row> extends Omit<DataTableProps<Row>, 'rows'> {
  query: UseQueryResult<{ content: Row[]; totalElements: number }>;
  list: Pick<ListParams<never>, 'page' | 'turnTo'>;
  size: number;
  errorTitle?: string;
}

/** One page of a list that the server pages, with its loading, error and empty states. */
export function PagedTable<Row extends object>(props: PagedTableProps<Row>): ReactNode {
  const { query, list, size, errorTitle, ...table } = props;
  // Dealing with the last row of a later page leaves that page empty.
  const isPastEnd = list.page > 0 && !query.isPlaceholderData && query.data?.content.length === 0;
  useEffect(() => {
    if (isPastEnd) list.turnTo(0, { replace: true });
  }, [isPastEnd, list]);
  const turnTo = (page: number): void => {
    list.turnTo(page);
    window.scrollTo(0, 0);
  };
  return (
    <QueryState query={query} errorTitle={errorTitle}>
      {({ content, totalElements }) => (
        <>
          <DataTable {...table} rows={content} stale={query.isPlaceholderData} />
          <Pager page={list.page} size={size} total={totalElements} onChange={turnTo} />
        </>
      )}
    </QueryState>
  );
}
