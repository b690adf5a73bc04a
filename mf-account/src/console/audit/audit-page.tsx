import { formatInstant } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { Row } from '../../rows/rows';
import { FilterBar } from '../filters/filter-bar';
import { Results } from '../filters/results';
import { useFilters } from '../filters/use-filters';
import { DayFilter } from './day-filter';
import { useAuditLog } from './use-audit-log';

export default function AuditPage(): ReactNode {
  const filters = useFilters();
  const entries = useAuditLog(filters);
  return (
    <Page
      title="감사 기록"
      description="운영자, 호스트와 담당자가 한 일을 최근 것부터 보여 줍니다."
    >
      <FilterBar filters={filters} placeholder="작업, 대상, 처리한 사람">
        <DayFilter label="시작일" name="from" filters={filters} />
        <DayFilter label="종료일" name="to" filters={filters} />
      </FilterBar>
      <Results
        label="기록"
        unit="건"
        emptyTitle="조건에 맞는 기록이 없습니다."
        filters={filters}
        query={entries}
      >
        {({ id, action, target, detail, actorName, actorEmail, createdAt }) => (
          <Row
            key={id}
            title={
              <>
                <Badge tone="brand">{action}</Badge>
                {target}
              </>
            }
            details={[
              detail,
              [formatInstant(createdAt), actorName ?? '명령줄 또는 배포 토큰', actorEmail]
                .filter(Boolean)
                .join(' · '),
            ]}
          />
        )}
      </Results>
    </Page>
  );
}
