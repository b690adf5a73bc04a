import { useSearchParams } from '@workation/shared/host';
import { buttonClass } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import { Page } from '@workation/shared/ui/page';
import { Pager } from '@workation/shared/ui/pager';
import { Empty, QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useEffect } from 'react';
import styles from './bookings.module.css';
import { InboxRow } from './inbox-row';
import { InboxSearch } from './inbox-search';
import { WORK_VIEWS, formatCount, readFilter, writeFilter } from './inbox-views';
import { INBOX_PAGE_SIZE, exportUrl, useInbox, useInboxCounts } from './use-inbox';
import { ViewTabs } from './view-tabs';

export default function InboxPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const filter = readFilter(search);
  const page = Number(search.get('page')) || 0;
  const inbox = useInbox(filter, page);
  const { data: counts } = useInboxCounts();

  // Dealing with the last row of a later page leaves that page empty.
  const isPastEnd = page > 0 && !inbox.isPlaceholderData && inbox.data?.content.length === 0;
  useEffect(() => {
    if (isPastEnd) setSearch((current) => writeFilter(readFilter(current)), { replace: true });
  }, [isPastEnd, setSearch]);

  const views = WORK_VIEWS.map((each) => ({
    ...each,
    count: counts && formatCount(counts[each.view]),
  }));
  const whenEmpty = views.find(({ view }) => view === filter.view)?.whenEmpty;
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
      <InboxSearch filter={filter} onSearch={(next) => setSearch(writeFilter(next))} />
      <QueryState query={inbox} errorTitle="예약을 불러오지 못했습니다">
        {({ content, totalElements }) =>
          content.length === 0 ? (
            <Empty title={whenEmpty ?? '조건에 맞는 예약이 없습니다'} />
          ) : (
            <>
              <ul
                className={styles.rows}
                aria-label="예약 목록"
                aria-busy={inbox.isPlaceholderData}
              >
                {content.map((booking) => (
                  <InboxRow key={booking.id} booking={booking} />
                ))}
              </ul>
              <Pager
                page={page}
                size={INBOX_PAGE_SIZE}
                total={totalElements}
                onChange={(next) => setSearch(writeFilter(filter, next))}
              />
            </>
          )
        }
      </QueryState>
    </Page>
  );
}
