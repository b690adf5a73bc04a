import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { Link, useDialogs } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { BoardTable, type Column, type Sort } from '../board/board-table';
import { PostDate } from '../board/post';
import { AnswerStatus } from './answer-status';
import { DELETED_MESSAGE } from './messages';

const isDeleted = (inquiry: Inquiry): boolean => inquiry.delYn === 'Y';

function Title({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const dialogs = useDialogs();
  const { id, questionTitle } = inquiry;
  if (!isDeleted(inquiry)) return <Link to={`/qna/detail/${id}`}>{questionTitle}</Link>;
  return (
    <button type="button" onClick={() => void dialogs.alert(DELETED_MESSAGE)}>
      <s>{questionTitle}</s> (삭제됨)
    </button>
  );
}

const COLUMNS: Column<Inquiry>[] = [
  { label: 'No', sortField: 'id', cell: (row) => row.id },
  { label: '문의 유형', sortField: 'categoryName', cell: (row) => row.categoryName },
  {
    label: '제목',
    sortField: 'questionTitle',
    isTitle: true,
    cell: (row) => <Title inquiry={row} />,
  },
  { label: '등록일', sortField: 'createdAt', cell: (row) => <PostDate at={row.createdAt} /> },
  {
    label: '답변 상태',
    sortField: 'answerStatus',
    cell: (row) => <AnswerStatus status={row.answerStatus} />,
  },
];

interface InquiryTableProps {
  rows: Inquiry[];
  sort: Sort;
  onSort(sort: Sort): void;
}

export function InquiryTable(props: InquiryTableProps): ReactNode {
  return <BoardTable caption="내 문의 목록" columns={COLUMNS} isMuted={isDeleted} {...props} />;
}
