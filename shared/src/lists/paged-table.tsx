import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Pager } from '../ui/pager';
import { QueryState } from '../ui/states';
import { DataTable, type DataTableProps } from './data-table';
import type { ListParams } from './use-list-params';

interface PagedTableProps<Row> extends Omit<DataTableProps<Row>, 'rows'> {
  query: UseQueryResult<{ content: Row[]; totalElements: number }>;
  list: Pick<ListParams<never>, 'page' | 'turnTo'>;
  size: number;
}

/** One page of a list that the server pages, with its loading, error and empty states. */
export function PagedTable<Row extends object>(props: PagedTableProps<Row>): ReactNode {
  const { query, list, size, ...table } = props;
  return (
    <QueryState query={query}>
      {({ content, totalElements }) => (
        <>
          <DataTable {...table} rows={content} />
          <Pager page={list.page} size={size} total={totalElements} onChange={list.turnTo} />
        </>
      )}
    </QueryState>
  );
}
