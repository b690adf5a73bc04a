import type { StaffInquiry } from '@workation/shared/contracts/support/answers';
import { Link } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import type { Column } from '../../board/board-table';
import { type Choice, EVERYTHING, Filters, SearchFilter, SelectFilter } from '../../board/filters';
import { PagedBoard } from '../../board/paged-board';
import { useListParams } from '../../board/use-list-params';
import { ANSWER_STATUSES, AnswerStatus } from '../../inquiry/answer-status';
import { CategoriesDialog } from './categories-dialog';
import { QUEUE_PAGE_SIZE, useAnswerQueue } from './use-answer-queue';
import { useStaffCategories } from './use-staff-categories';

const COLUMNS: Column<StaffInquiry>[] = [
  { label: 'No', cell: (row) => row.id },
  { label: '문의 유형', cell: (row) => row.categoryName },
  {
    label: '제목',
    isTitle: true,
    cell: (row) => <Link to={`/console/inquiries/${row.id}`}>{row.questionTitle}</Link>,
  },
  { label: '작성자', cell: (row) => row.memberName },
  { label: '접수 일시', cell: (row) => formatInstant(row.createdAt) },
  { label: '답변 상태', cell: (row) => <AnswerStatus status={row.answerStatus} /> },
];

export default function AnswerQueuePage(): ReactNode {
  const list = useListParams({ status: 'N', category: '', q: '' });
  const { filters, page, filterBy } = list;
  const queue = useAnswerQueue(page, filters);
  const categories = useStaffCategories().data ?? [];
  const [isManaging, setManaging] = useState(false);

  return (
    <Page
      title="문의 답변"
      description="답변을 기다리는 문의는 오래된 것부터 보여 줍니다."
      actions={
        <Button variant="secondary" onClick={() => setManaging(true)}>
          문의 유형 관리
        </Button>
      }
    >
      <Filters>
        <SelectFilter
          label="답변 상태"
          value={filters.status}
          choices={[...ANSWER_STATUSES, EVERYTHING]}
          onChange={filterBy('status')}
        />
        <SelectFilter
          label="문의 유형"
          value={filters.category}
          choices={[EVERYTHING, ...categories.map((c): Choice => [String(c.id), c.categoryName])]}
          onChange={filterBy('category')}
        />
        <SearchFilter label="제목·내용·작성자 검색" value={filters.q} onChange={filterBy('q')} />
      </Filters>
      <PagedBoard
        caption="문의 목록"
        columns={COLUMNS}
        query={queue}
        list={list}
        size={QUEUE_PAGE_SIZE}
        whenEmpty="조건에 맞는 문의가 없습니다."
      />
      <CategoriesDialog open={isManaging} onClose={() => setManaging(false)} />
    </Page>
  );
}
