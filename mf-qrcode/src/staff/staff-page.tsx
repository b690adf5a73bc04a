import type { StaffPost } from '@workation/shared/contracts/checkins/staff';
import { useDialogs } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { Filters, SearchFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import { useHeldRows } from '@workation/shared/lists/use-held-rows';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatDeadline } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Page } from '@workation/shared/ui/page';
import { Empty } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { InviteStaffDialog } from './invite-staff-dialog';
import { PAGE_SIZE, useRemoveStaff, useStaff } from './use-staff';

const COLUMNS: Column<StaffPost>[] = [
  {
    title: '이름',
    main: true,
    cell: ({ name, email }) => (
      <>
        {name} <small>{email}</small>
      </>
    ),
  },
  {
    title: '맡은 일',
    cell: ({ businessName, packageName }) => (
      <>
        {businessName ?? '프런트 (패키지 전체)'} <small>{packageName}</small>
      </>
    ),
  },
  {
    title: '상태',
    cell: ({ expiresAt }) =>
      expiresAt ? (
        <>
          <Badge tone="warning">수락 대기</Badge> <small>{formatDeadline(expiresAt)}</small>
        </>
      ) : (
        <Badge tone="success">수락 완료</Badge>
      ),
  },
];

export default function StaffPage(): ReactNode {
  const list = useListParams({ q: '' });
  const staff = useStaff(list.page, list.filters.q);
  const held = useHeldRows(staff.data?.content);
  const remove = useRemoveStaff();
  const { confirm } = useDialogs();
  const [isInviting, setInviting] = useState(false);

  async function askToRemove(post: StaffPost): Promise<void> {
    const [question, detail, label] = post.expiresAt
      ? ['초대를 취소할까요?', `${post.email} 주소로 보낸 링크를 더는 쓸 수 없습니다.`, '취소됨']
      : [
          `${post.name}님을 내보낼까요?`,
          '지금부터 스캔할 수 없습니다. 지금까지 남긴 기록은 그대로입니다.',
          '내보냄',
        ];
    if (!(await confirm(question, { detail, danger: true }))) return;
    await held
      .handle(post, () => remove.mutateAsync(post.id).then(() => ({ label })))
      // The action has shown the failure.
      .catch(() => undefined);
  }

  function removal(post: StaffPost): ReactNode {
    const outcome = held.outcomeOf(post);
    if (outcome) return <RowOutcome {...outcome} />;
    const label = post.expiresAt ? '초대 취소' : '내보내기';
    return (
      <Button
        variant="secondary"
        size="small"
        aria-label={`${post.name} ${label}`}
        onClick={() => void askToRemove(post)}
      >
        {label}
      </Button>
    );
  }

  return (
    <Page
      title="직원 관리"
      description="프런트 직원과 제휴 업체가 자기 계정으로 QR 패스를 스캔합니다."
      actions={<Button onClick={() => setInviting(true)}>직원 초대</Button>}
    >
      <Filters>
        <SearchFilter
          label="직원 검색"
          placeholder="이름, 이메일, 패키지"
          maxLength={100}
          value={list.filters.q}
          onChange={(q) => list.filterBy({ q })}
        />
      </Filters>
      <PagedTable
        label="직원 목록"
        query={staff}
        list={list}
        held={held}
        size={PAGE_SIZE}
        errorTitle="직원 목록을 불러오지 못했습니다"
        empty={
          list.filters.q ? (
            '조건에 맞는 직원이 없습니다.'
          ) : (
            <Empty
              icon="user"
              title="아직 초대한 직원이 없습니다."
              description="초대하면 비밀번호를 나눠 쓰지 않아도 됩니다."
            />
          )
        }
        columns={[...COLUMNS, { title: '관리', unlabelled: true, align: 'end', cell: removal }]}
      />
      {isInviting && <InviteStaffDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
