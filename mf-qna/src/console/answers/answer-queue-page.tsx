import type { StaffInquiry } from '@workation/shared/contracts/support/answers';
import { Link, useUser } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { EVERYTHING, Filters, SearchFilter, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatInstant } from '@workation/shared/rules/dates';
import { TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import { ANSWER_STATUSES, AnswerStatus } from '../../inquiry/answer-status';
import { CategoriesDialog } from './categories-dialog';
import { QUEUE_PAGE_SIZE, useAnswerQueue } from './use-answer-queue';
import { useStaffCategories } from './use-staff-categories';

const COLUMNS: Column<StaffInquiry>[] = [
  { title: 'No', width: 56, cell: (row) => row.id },
  { title: '문의 유형', width: 110, cell: (row) => row.categoryName },
  {
    title: '제목',
    main: true,
    cell: ({ id, questionTitle, subject }) => (
      <>
        <Link to={`/console/inquiries/${id}`}>{questionTitle}</Link>{' '}
        {subject && (
          <small>
            {subject.packageName}
            {subject.bookingId && ` · 예약 ${subject.bookingId}`}
          </small>
        )}
      </>
    ),
  },
  { title: '작성자', width: 110, cell: (row) => row.memberName },
  { title: '접수 일시', width: 170, cell: (row) => formatInstant(row.createdAt) },
  { title: '답변 상태', width: 100, cell: (row) => <AnswerStatus status={row.answerStatus} /> },
];

export default function AnswerQueuePage(): ReactNode {
  const list = useListParams({ status: 'N', category: '', q: '' }, { replace: true });
  const { filters, page, filterBy } = list;
  const queue = useAnswerQueue(page, filters);
  const categories = useStaffCategories().data ?? [];
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  const [isManaging, setManaging] = useState(false);

  return (
    <Page
      title="문의 답변"
      description="답변을 기다리는 문의는 오래된 것부터 보여 줍니다."
      actions={
        isOperator && (
          <Button variant="secondary" onClick={() => setManaging(true)}>
            문의 유형 관리
          </Button>
        )
      }
    >
      <Filters>
        <SelectFilter
          label="답변 상태"
          value={filters.status}
          options={[...ANSWER_STATUSES, EVERYTHING]}
          onChange={(status) => filterBy({ status })}
        />
        <SelectFilter
          label="문의 유형"
          value={filters.category}
          options={[
            EVERYTHING,
            ...categories.map(({ id, categoryName }) => ({ value: `${id}`, label: categoryName })),
          ]}
          onChange={(category) => filterBy({ category })}
        />
        <SearchFilter
          label="제목·내용·작성자 검색"
          maxLength={TITLE_MAX_LENGTH}
          value={filters.q}
          onChange={(q) => filterBy({ q })}
        />
      </Filters>
      <PagedTable
        rowsOpen
        label="문의 목록"
        columns={COLUMNS}
        query={queue}
        list={list}
        size={QUEUE_PAGE_SIZE}
        empty="조건에 맞는 문의가 없습니다."
      />
      {isManaging && <CategoriesDialog onClose={() => setManaging(false)} />}
    </Page>
  );
}
