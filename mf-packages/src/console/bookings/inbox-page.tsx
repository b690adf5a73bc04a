import { DayPicker } from '@workation/shared/forms/day-picker';
import { EVERYTHING, Filters, SearchFilter, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useHeldRows } from '@workation/shared/lists/use-held-rows';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { BOOKING_STATUSES } from '@workation/shared/rules/booking-status';
import { buttonClass } from '@workation/shared/ui/button';
import { Field } from '@workation/shared/ui/field';
import { Icon } from '@workation/shared/ui/icon';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { inboxColumns } from './inbox-columns';
import { DEFAULT_FILTERS, WORK_VIEWS, formatCount, readFilter } from './inbox-views';
import { INBOX_PAGE_SIZE, exportUrl, useInbox, useInboxCounts } from './use-inbox';
import { ViewTabs } from './view-tabs';

const STATUSES = [EVERYTHING, ...BOOKING_STATUSES.map((value) => ({ value, label: value }))];

export default function InboxPage(): ReactNode {
  const list = useListParams(DEFAULT_FILTERS);
  const filter = readFilter(list.filters);
  const inbox = useInbox(filter, list.page);
  const held = useHeldRows(inbox.data?.content);
  const { data: counts } = useInboxCounts();
  const views = WORK_VIEWS.map((each) => ({
    ...each,
    count: counts && formatCount(counts[each.view] ?? 0),
  }));
  const dayFilter = (name: 'from' | 'to', label: string): ReactNode => (
    <Field label={label}>
      {({ id }) => (
        <DayPicker
          id={id}
          value={filter[name]}
          onChange={(day) => list.filterBy({ [name]: day })}
        />
      )}
    </Field>
  );

  return (
    <Page
      title="예약 관리"
      actions={
        <a className={buttonClass({ variant: 'secondary' })} href={exportUrl(filter)}>
          <Icon name="download" size={18} />
          엑셀로 내려받기
        </a>
      }
    >
      <ViewTabs
        label="예약 보기"
        views={[...views, { view: 'all', label: '전체' }]}
        current={filter.view}
      />
      <Filters>
        <SearchFilter
          label="예약 검색"
          placeholder="예약번호, 이름, 연락처, 패키지"
          maxLength={100}
          value={list.filters.q}
          // A search looks through every booking, whichever view it starts from.
          onChange={(q) => list.filterBy({ q, view: 'all' })}
        />
        {filter.view === 'all' && (
          <>
            {dayFilter('from', '체크인 시작일')}
            {dayFilter('to', '체크인 종료일')}
            <SelectFilter
              label="상태"
              options={STATUSES}
              value={filter.status ?? ''}
              onChange={(status) => list.filterBy({ status })}
            />
          </>
        )}
      </Filters>
      <PagedTable
        label="예약 목록"
        query={inbox}
        list={list}
        size={INBOX_PAGE_SIZE}
        held={held}
        columns={inboxColumns(held)}
        errorTitle="예약을 불러오지 못했습니다"
        empty={
          views.find(({ view }) => view === filter.view)?.whenEmpty ?? '조건에 맞는 예약이 없습니다'
        }
      />
    </Page>
  );
}
