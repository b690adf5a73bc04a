import { Link } from '@workation/shared/host';
import { Badge } from '@workation/shared/ui/badge';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { PostDate } from '../post/post';
import styles from './notices.module.css';
import { NOTICE_PAGE_SIZE, type NoticePage } from './use-notices';

interface NoticeListProps {
  notices: NoticePage;
  /** Counted from 0. */
  page: number;
  search: string;
}

/** Its pages turn by links, which a search engine can follow. */
export function NoticeList({ notices, page, search }: NoticeListProps): ReactNode {
  const pages = Math.ceil(notices.totalElements / NOTICE_PAGE_SIZE);
  const turn = (to: number, label: string): ReactNode => {
    const params = { ...(search && { q: search }), ...(to > 0 && { page: String(to + 1) }) };
    const address = { search: String(new URLSearchParams(params)) };
    return (
      <LinkButton variant="secondary" to={address} onClick={() => scrollTo(0, 0)}>
        {label}
      </LinkButton>
    );
  };

  if (pages === 0)
    return <Empty title={search ? '검색 결과가 없습니다.' : '등록된 공지사항이 없습니다.'} />;
  if (page >= pages)
    return <Empty title="이 쪽에는 공지사항이 없습니다.">{turn(0, '처음으로')}</Empty>;
  return (
    <>
      <ul className={styles.list} aria-label="공지사항 목록">
        {notices.content.map(({ id, title, pinned, publishedAt }) => (
          <li key={id}>
            {pinned ? <Badge tone="brand">중요</Badge> : <Badge>안내</Badge>}
            <Link to={`/notice/${id}`}>{title}</Link>
            {publishedAt && <PostDate at={publishedAt} />}
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <nav className={styles.pages} aria-label="페이지 이동">
          <span>{page > 0 && turn(page - 1, '이전')}</span>
          {`${page + 1} / ${pages}`}
          <span>{page + 1 < pages && turn(page + 1, '다음')}</span>
        </nav>
      )}
    </>
  );
}
