import { useSearchParams } from '@workation/shared/host';
import { formatDay } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { useListControls } from '../list/use-list-controls';
import type { PackageFilter } from '../list/use-packages';
import styles from './search.module.css';
import { useSuggestions } from './use-suggestions';

type Alternative = [label: string, change: Record<string, string>];

function Alternatives({ title, items }: { title: string; items: Alternative[] }): ReactNode {
  const [params] = useSearchParams();
  if (items.length === 0) return null;
  return (
    <section className={styles.alternatives}>
      <h3>{title}</h3>
      {items.map(([label, change]) => (
        <LinkButton
          key={label}
          variant="secondary"
          to={`/search?${new URLSearchParams({ ...Object.fromEntries(params), ...change })}`}
        >
          {label}
        </LinkButton>
      ))}
    </section>
  );
}

export function NoResults({ filter }: { filter: PackageFilter }): ReactNode {
  const { dates = [], destinations = [] } = useSuggestions(filter) ?? {};
  const { isFiltered, clear } = useListControls();
  return (
    <div className={styles.noResults}>
      <Empty
        icon="search"
        title="조건에 맞는 패키지가 없습니다."
        description="날짜나 지역, 인원을 조금 바꿔서 다시 찾아보세요."
      />
      {isFiltered && (
        <Button variant="secondary" onClick={clear}>
          조건 없이 다시 찾기
        </Button>
      )}
      <Alternatives
        title="가까운 날짜에는 자리가 있어요"
        items={dates.map((stay) => [
          `${formatDay(stay.checkIn)} ~ ${formatDay(stay.checkOut)}`,
          stay,
        ])}
      />
      <Alternatives
        title="이 지역은 어떠세요?"
        items={destinations.map((destination) => [destination, { destination }])}
      />
      <LinkButton variant="quiet" to="/packages">
        모든 패키지 보기
      </LinkButton>
    </div>
  );
}
