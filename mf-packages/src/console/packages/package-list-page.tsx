import { useUser } from '@workation/shared/host';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { FeatureButton } from './feature-button';
import { PackageBrowser } from './package-browser';

export default function PackageListPage(): ReactNode {
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  return (
    <Page
      title="패키지 관리"
      description="패키지를 만들고, 미리 본 뒤 판매를 시작하세요."
      actions={<LinkButton to="/console/packages/new">새 패키지</LinkButton>}
    >
      <PackageBrowser
        pathOf={(id) => `/console/packages/${id}`}
        actions={(id, row) => (
          <>
            <LinkButton variant="secondary" size="small" to={`/console/packages/${id}`}>
              편집
            </LinkButton>
            <LinkButton variant="secondary" size="small" to={`/console/stock?package=${id}`}>
              재고
            </LinkButton>
            <LinkButton variant="secondary" size="small" to={`/console/packages/${id}/preview`}>
              미리보기
            </LinkButton>
            {isOperator && <FeatureButton row={row} />}
          </>
        )}
      />
    </Page>
  );
}
