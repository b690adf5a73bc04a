import type { UseQueryResult } from '@tanstack/react-query';
import { Card } from '@workation/shared/ui/card';
import { Pager } from '@workation/shared/ui/pager';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Rows } from '../../rows/rows';
import { type Filters, PAGE_SIZE } from './use-filters';

interface ResultsProps<Item> {
  label: string;
  unit: string;
  emptyTitle: string;
  filters: Filters;
  query: UseQueryResult<{ content: Item[]; totalElements: number }>;
  children(item: Item): ReactNode;
}

export function Results<Item>(props: ResultsProps<Item>): ReactNode {
  const { label, unit, emptyTitle, filters, query, children } = props;
  return (
    <QueryState query={query}>
      {({ content, totalElements }) => (
        <Card title={`${label} ${totalElements.toLocaleString('ko-KR')}${unit}`}>
          {content.length === 0 ? (
            <Empty icon="search" title={emptyTitle} />
          ) : (
            <Rows label={label}>{content.map(children)}</Rows>
          )}
          <Pager
            page={filters.page}
            size={PAGE_SIZE}
            total={totalElements}
            onChange={filters.turnTo}
          />
        </Card>
      )}
    </QueryState>
  );
}
