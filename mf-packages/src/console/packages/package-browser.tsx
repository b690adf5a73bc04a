import type { ManagedPackageRow } from '@workation/shared/contracts/catalog-console';
import { Link } from '@workation/shared/host';
import { Filters, SearchFilter, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { formatWon } from '@workation/shared/rules/price';
import { formatPlace } from '@workation/shared/rules/regions';
import { Badge } from '@workation/shared/ui/badge';
import { Icon } from '@workation/shared/ui/icon';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from './package-browser.module.css';
import { STATUSES, StatusBadge } from './status-badge';
import { useManagedPackages } from './use-managed-packages';

const PAGE_SIZE = 10;
const FEATURED = 'FEATURED';
const STATUS_CHOICES = [
  { value: '', label: '모든 상태' },
  ...STATUSES.map(({ status, label }) => ({ value: status, label })),
  { value: FEATURED, label: '홈 추천' },
];

interface PackageBrowserProps {
  /** Where a package's name leads. */
  pathOf(id: number): string;
  actions(id: number, row: ManagedPackageRow): ReactNode;
}

function Summary({ row, path }: { row: ManagedPackageRow; path: string }): ReactNode {
  return (
    <div className={styles.summary}>
      <div className={styles.cover}>
        {row.coverUrl ? <img src={row.coverUrl} alt="" loading="lazy" /> : <Icon name="bed" />}
      </div>
      <div>
        <Link to={path}>{row.name}</Link>
        <small>
          {formatPlace(row.region, row.city)} · {row.leadHost}
        </small>
      </div>
    </div>
  );
}

/** The caller's packages, searchable. */
export function PackageBrowser({ pathOf, actions }: PackageBrowserProps): ReactNode {
  const list = useListParams({ keyword: '', status: '' });
  const { filters, page, filterBy } = list;
  const { keyword } = filters;
  const status = STATUSES.find((each) => each.status === filters.status)?.status;
  const featured = filters.status === FEATURED ? 'true' : undefined;
  const packages = useManagedPackages({ keyword, status, featured, page, size: PAGE_SIZE });
  const none =
    keyword || status || featured || page
      ? '조건에 맞는 패키지가 없습니다.'
      : '아직 등록한 패키지가 없습니다.';

  return (
    <>
      <Filters>
        <SelectFilter
          label="판매 상태"
          value={featured ? FEATURED : (status ?? '')}
          options={STATUS_CHOICES}
          onChange={(chosen) => filterBy({ status: chosen })}
        />
        <SearchFilter
          label="패키지 검색어"
          placeholder="패키지 이름이나 지역"
          maxLength={80}
          value={keyword}
          onChange={(typed) => filterBy({ keyword: typed })}
        />
      </Filters>
      <PagedTable
        label={`패키지 ${packages.data?.totalElements}개`}
        query={packages}
        list={list}
        size={PAGE_SIZE}
        errorTitle="패키지 목록을 불러오지 못했습니다"
        empty={<Empty icon="bed" title={none} />}
        columns={[
          {
            title: '패키지',
            main: true,
            cell: (row) => <Summary row={row} path={pathOf(row.id)} />,
          },
          {
            title: '상태',
            cell: (row) => (
              <div className={styles.inline}>
                <StatusBadge status={row.status} />
                {row.regType === 'GOVERNMENT' && <Badge tone="info">정부·지자체</Badge>}
                {row.featured && <Badge tone="brand">홈 추천</Badge>}
              </div>
            ),
          },
          {
            title: '가격',
            align: 'right',
            cell: ({ minPrice }) =>
              minPrice === null ? '가격 정보 없음' : `${formatWon(minPrice)}~`,
          },
          {
            title: '관리',
            unlabelled: true,
            cell: (row) => <div className={styles.inline}>{actions(row.id, row)}</div>,
          },
        ]}
      />
    </>
  );
}
