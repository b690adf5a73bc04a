import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Pager } from '../ui/pager';
import { QueryState } from '../ui/states';
import { DataTable, type DataTableProps } from './data-table';
import type { HeldRows } from './use-held-rows';
import type { ListParams } from './use-list-params';

interface PagedTableProps<Row> extends Omit<DataTableProps<Row>, 'rows'> {
  query: UseQueryResult<{ content: Row[]; totalElements: number }>;
  list: Pick<ListParams<never>, 'page' | 'turnTo'>;
  size: number;
  errorTitle?: string;
  /** For a queue, whose rows leave once they are handled. */
  held?: HeldRows<Row>;
}

/** One page of a list that the server pages, with its loading, error and empty states. */
export function PagedTable<Row extends object>(props: PagedTableProps<Row>): ReactNode {
  const { query, list, size, errorTitle, held, ...table } = props;
  // Dealing with the last row of a later page leaves that page empty.
  const isPastEnd =
    list.page > 0 &&
    !query.isPlaceholderData &&
    query.data?.content.length === 0 &&
    !held?.rows.length;
  useEffect(() => {
    if (isPastEnd) list.turnTo(0, { replace: true });
  }, [isPastEnd, list]);
  const turnTo = (page: number): void => {
    list.turnTo(page);
    window.scrollTo(0, 0);
  };
  return (
    <QueryState query={query} errorTitle={errorTitle}>
      {({ content, totalElements }) => {
        const rows = held?.rows ?? content;
        const isOnlyHeld = content.length === 0 && rows.length > 0;
        const total = isOnlyHeld ? list.page * size + 1 : totalElements;
        return (
          <>
            <DataTable {...table} rows={rows} stale={query.isPlaceholderData} />
            {isOnlyHeld && totalElements === 0 && <DataTable {...table} rows={[]} />}
            <Pager page={list.page} size={size} total={total} onChange={turnTo} />
          </>
        );
      }}
    </QueryState>
  );
}
