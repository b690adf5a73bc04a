import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { DeployableCard } from './deployable-card';
import { HistoryCard } from './history-card';
import { useReleases } from './use-releases';

export default function ReleasesPage(): ReactNode {
  const releases = useReleases();
  return (
    <Page
      title="배포 관리"
      description="반영하거나 되돌린 버전은 방문자가 다음에 페이지를 열 때부터 적용됩니다."
    >
      <QueryState query={releases}>
        {({ deployables, history }) => (
          <>
            {deployables.length === 0 && <Empty title="게시된 버전이 없습니다." />}
            {deployables.map((deployable) => (
              <DeployableCard key={deployable.name} deployable={deployable} />
            ))}
            <HistoryCard history={history} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
