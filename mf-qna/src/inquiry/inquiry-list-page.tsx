import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { EVERYTHING, Filters, SelectFilter } from '@workation/shared/lists/filters';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Pager } from '@workation/shared/ui/pager';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { ANSWER_STATUSES, statusOf } from './answer-status';
import { InquiryTable } from './inquiry-table';
import { useCategories } from './use-categories';
import { useInquiries } from './use-inquiries';

const PAGE_SIZE = 10;
const DEFAULTS = { category: '', status: '', sort: 'id,desc' };

export default function InquiryListPage(): ReactNode {
  const { filters, page, filterBy, turnTo } = useListParams(DEFAULTS, { replace: true });
  const query = useInquiries(filters.sort);
  const categories = useCategories().data ?? [];
  const choices = categories.map(({ id, categoryName }) => ({
    value: `${id}`,
    label: categoryName,
  }));

  const matches = (inquiry: Inquiry): boolean =>
    ['', String(inquiry.categoryId)].includes(filters.category) &&
    ['', statusOf(inquiry)].includes(filters.status);

  function renderList(all: Inquiry[]): ReactNode {
    const rows = all.filter(matches);
    const hint = all.length > 0 ? '조건을 바꿔 보세요.' : '궁금한 점이 있으면 문의를 남겨 주세요.';
    const shown = Math.min(page, Math.ceil(rows.length / PAGE_SIZE) - 1);
    return (
      <>
        <InquiryTable
          rows={rows.slice(shown * PAGE_SIZE, (shown + 1) * PAGE_SIZE)}
          sort={filters.sort}
          onSort={(sort) => filterBy({ sort })}
          empty={<Empty title="데이터가 없습니다." description={hint} />}
        />
        <Pager page={shown} size={PAGE_SIZE} total={rows.length} onChange={turnTo} />
      </>
    );
  }

  return (
    <Page title="1:1 문의" actions={<LinkButton to="/qna/register">문의하기</LinkButton>}>
      <Filters>
        <SelectFilter
          label="문의 유형"
          value={filters.category}
          options={[EVERYTHING, ...choices]}
          onChange={(category) => filterBy({ category })}
        />
        <SelectFilter
          label="답변 상태"
          value={filters.status}
          options={[EVERYTHING, ...ANSWER_STATUSES]}
          onChange={(status) => filterBy({ status })}
        />
      </Filters>
      <QueryState query={query} errorTitle="문의 목록을 불러오지 못했습니다">
        {renderList}
      </QueryState>
    </Page>
  );
}
