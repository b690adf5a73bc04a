import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { Link, useDialogs } from '@workation/shared/host';
import { type Column, DataTable } from '@workation/shared/lists/data-table';
import type { ReactNode } from 'react';
import { PostDate } from '../post/post';
import { AnswerStatus, statusOf } from './answer-status';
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

/** Each key is the field that the server sorts by. */
const COLUMNS: Column<Inquiry>[] = [
  { title: 'No', width: 70, key: 'id', cell: (row) => row.id },
  { title: '문의 유형', width: 120, key: 'categoryName', cell: (row) => row.categoryName },
  { title: '제목', key: 'questionTitle', main: true, cell: (row) => <Title inquiry={row} /> },
  { title: '등록일', width: 120, key: 'createdAt', cell: (row) => <PostDate at={row.createdAt} /> },
  {
    title: '답변 상태',
    width: 110,
    key: 'answerStatus',
    cell: (row) => <AnswerStatus status={statusOf(row)} />,
  },
];

interface InquiryTableProps {
  rows: Inquiry[];
  /** `field,direction`. */
  sort: string;
  onSort(sort: string): void;
  empty: ReactNode;
}

export function InquiryTable({ sort, onSort, ...table }: InquiryTableProps): ReactNode {
  const [field, direction] = sort.split(',');
  const order = direction === 'desc' ? 'descend' : 'ascend';
  return (
    <DataTable
      {...table}
      label="내 문의 목록"
      rowsOpen
      isMuted={isDeleted}
      columns={COLUMNS.map((column) => ({
        ...column,
        sorter: true,
        sortOrder: column.key === field ? order : null,
        // The third keeps a further press from leaving the list in no order.
        sortDirections: ['ascend', 'descend', 'ascend'],
      }))}
      onChange={(_page, _filters, sorters) => {
        const [chosen] = [sorters].flat();
        onSort(`${chosen?.columnKey},${chosen?.order === 'descend' ? 'desc' : 'asc'}`);
      }}
    />
  );
}
