import Pagination from 'antd/es/pagination';
import type { ReactNode } from 'react';

interface PagerProps {
  /** Counted from 0, as the API does. */
  page: number;
  size: number;
  total: number;
  onChange(page: number): void;
}

/** antd's Pagination. It shows nothing when everything fits on one page. */
export function Pager({ page, size, total, onChange }: PagerProps): ReactNode {
  if (total <= size) return null;
  return (
    <nav aria-label="페이지 이동">
      <Pagination
        align="center"
        showLessItems
        showSizeChanger={false}
        current={page + 1}
        pageSize={size}
        total={total}
        onChange={(chosen) => onChange(chosen - 1)}
      />
    </nav>
  );
}
