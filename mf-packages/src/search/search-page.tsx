import { usePageTitle, useSearchParams, useToday } from '@workation/shared/host';
import { ALL_REGIONS } from '@workation/shared/rules/regions';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import { datesProblem } from '../dates/stay-dates';
import { ListControls } from '../list/list-controls';
import { PackageList } from '../list/package-list';
import { useListControls } from '../list/use-list-controls';
import { describeSearch } from '../search-panel/describe-search';
import { readSearchValues } from '../search-panel/search-values';
import { NoResults } from './no-results';
import styles from './search.module.css';

export default function SearchPage(): ReactNode {
  const [params] = useSearchParams();
  const today = useToday();
  const typed = readSearchValues(params);
  // An old bookmark's dates have passed, but its place and party are still worth searching.
  const problem = typed.checkIn || typed.checkOut ? datesProblem(typed, today) : null;
  const values = problem ? { ...typed, checkIn: '', checkOut: '' } : typed;

  const { destination, type, ...stay } = values;
  const carried = Object.entries(stay).filter(([, value]) => value && value !== '0');
  // Naming only what the address names lets the page reuse the request that began before it loaded.
  const named = Object.entries({ destination, type }).filter(([name]) => params.has(name));
  const filter = { ...Object.fromEntries([...named, ...carried]), ...useListControls().filter };
  const showsOffice = type === 'OFFICE';
  const title = `${destination || ALL_REGIONS} ${showsOffice ? '워크스테이션' : '워케이션'}`;
  usePageTitle(`${title} 검색 결과`);

  return (
    <>
      <ListControls
        title={title}
        note={describeSearch(values) || '날짜와 인원을 넣으면 빈 객실과 총액을 알려 드려요.'}
      />
      {problem && (
        <div className={styles.notice}>
          <Callout tone="warning">{problem.message} 날짜 없이 찾은 결과를 보여 드립니다.</Callout>
        </div>
      )}
      <PackageList
        filter={filter}
        carried={new URLSearchParams(carried).toString()}
        showsOffice={showsOffice}
        hasDates={values.checkIn !== ''}
        whenEmpty={<NoResults filter={filter} />}
      />
    </>
  );
}
