import { useSearchParams, useToday } from '@workation/shared/host';
import { usePageFacts } from '@workation/shared/remote/page-facts';
import { ALL_REGIONS } from '@workation/shared/rules/regions';
import type { ReactNode } from 'react';
import { ListControls } from '../list/list-controls';
import { PackageList } from '../list/package-list';
import { useListControls } from '../list/use-list-controls';
import { usePackages } from '../list/use-packages';
import { describeSearch } from '../search-panel/describe-search';
import { NO_DATES, hasDates, readSearchValues, whenProblem } from '../search-panel/search-values';
import { NoResults } from './no-results';

const isSet = ([, value]: [string, string]): boolean => !!value && value !== '0';

export default function SearchPage(): ReactNode {
  const [params] = useSearchParams();
  const today = useToday();
  const typed = readSearchValues(params);
  // An old bookmark's dates have passed, but its place and party are still worth searching.
  const problem = hasDates(typed) ? whenProblem(typed, today) : null;
  const values = problem ? { ...typed, ...NO_DATES } : typed;

  const { destination, type, isFlexible, guests, checkIn, checkOut, month, nights } = values;
  const carried = Object.entries({ guests, checkIn, checkOut }).filter(isSet);
  const flexible = Object.entries({ month, nights }).filter(isSet);
  // Naming only what the address names lets the page reuse the request that began before it loaded.
  const named = Object.entries({ destination, type }).filter(([name]) => params.has(name));
  const searched = Object.fromEntries([...named, ...carried, ...flexible]);
  const filter = { ...searched, ...useListControls().filter };
  const query = usePackages(filter);

  const showsOffice = type === 'OFFICE';
  const title = `${destination || ALL_REGIONS} ${showsOffice ? '워크스테이션' : '워케이션'}`;
  const undatedBasis = showsOffice ? '오피스 이용권 1개 가격' : '1박 가격';
  usePageFacts({ title: `${title} 검색 결과` });

  return (
    <>
      <ListControls
        title={title}
        note={describeSearch(values) || '날짜와 인원을 넣으면 총액과 실부담액을 알려 드려요.'}
        count={query.data?.count}
        priceBasis={hasDates(values) ? '일정 전체 금액' : undatedBasis}
        warning={problem && `${problem.message} 날짜 없이 찾은 결과를 보여 드립니다.`}
      />
      <PackageList
        query={query}
        carried={new URLSearchParams(carried).toString()}
        showsOffice={showsOffice}
        showsDates={isFlexible}
        whenEmpty={<NoResults filter={filter} />}
      />
    </>
  );
}
