import type { ManagedPackageRow } from '@workation/shared/contracts/catalog-console';
import { Link, useSearchParams } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { formatPlace } from '@workation/shared/rules/regions';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { inputClass } from '@workation/shared/ui/field';
import { Icon } from '@workation/shared/ui/icon';
import { Pager } from '@workation/shared/ui/pager';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from './package-browser.module.css';
import { STATUSES, StatusBadge } from './status-badge';
import { useManagedPackages } from './use-managed-packages';

const PAGE_SIZE = 10;

interface PackageBrowserProps {
  /** Where a package's name leads. */
  pathOf(id: number): string;
  actions?(id: number): ReactNode;
}

function PackageRow({
  row,
  pathOf,
  actions,
}: PackageBrowserProps & { row: ManagedPackageRow }): ReactNode {
  const price = row.minPrice === null ? '가격 정보 없음' : `${formatWon(row.minPrice)}~`;
  return (
    <li className={styles.row}>
      <div className={styles.cover}>
        {row.coverUrl ? (
          <img src={row.coverUrl} alt="" loading="lazy" />
        ) : (
          <Icon name="bed" size={28} />
        )}
      </div>
      <div className={styles.summary}>
        <div className={styles.inline}>
          <StatusBadge status={row.status} />
          {row.regType === 'GOVERNMENT' && <Badge tone="info">정부·지자체</Badge>}
        </div>
        <Link to={pathOf(row.id)}>{row.name}</Link>
        <p>{[formatPlace(row.region, row.city), price, row.leadHost].join(' · ')}</p>
      </div>
      {actions && <div className={styles.actions}>{actions(row.id)}</div>}
    </li>
  );
}

/** The caller's packages, searchable. The filter lives in the address, so Back returns to it. */
export function PackageBrowser(props: PackageBrowserProps): ReactNode {
  const [params, setParams] = useSearchParams();
  const keyword = params.get('keyword') ?? '';
  const status = STATUSES.find((each) => each.status === params.get('status'))?.status;
  const page = Number(params.get('page')) || 0;
  const packages = useManagedPackages({ keyword, status, page, size: PAGE_SIZE });
  const filter = { keyword, status: status ?? '' };

  return (
    <>
      <form
        role="search"
        className={styles.filter}
        onSubmit={(event) => {
          event.preventDefault();
          setParams({
            ...filter,
            keyword: String(new FormData(event.currentTarget).get('keyword')),
          });
        }}
      >
        <select
          className={inputClass}
          aria-label="판매 상태"
          value={filter.status}
          onChange={(event) => setParams({ ...filter, status: event.target.value })}
        >
          <option value="">모든 상태</option>
          {STATUSES.map((each) => (
            <option key={each.status} value={each.status}>
              {each.label}
            </option>
          ))}
        </select>
        <input
          key={keyword}
          className={inputClass}
          type="search"
          name="keyword"
          aria-label="패키지 검색어"
          placeholder="패키지 이름이나 지역"
          maxLength={80}
          defaultValue={keyword}
        />
        <Button type="submit" variant="secondary">
          검색
        </Button>
      </form>
      <QueryState query={packages} errorTitle="패키지 목록을 불러오지 못했습니다">
        {({ content, totalElements }) => (
          <>
            {content.length === 0 ? (
              <Empty
                icon="bed"
                title={
                  keyword || status || page
                    ? '조건에 맞는 패키지가 없습니다.'
                    : '아직 등록한 패키지가 없습니다.'
                }
              />
            ) : (
              <ul className={styles.list} aria-label={`패키지 ${totalElements}개`}>
                {content.map((row) => (
                  <PackageRow key={row.id} row={row} {...props} />
                ))}
              </ul>
            )}
            <Pager
              page={page}
              size={PAGE_SIZE}
              total={totalElements}
              onChange={(next) => setParams({ ...filter, page: String(next) })}
            />
          </>
        )}
      </QueryState>
    </>
  );
}
