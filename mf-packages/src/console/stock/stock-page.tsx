import { useSearchParams } from '@workation/shared/host';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { PackageBrowser } from '../packages/package-browser';
import { PackageStock } from './package-stock';

const calendarPath = (id: number): string => `/console/stock?package=${id}`;

export default function StockPage(): ReactNode {
  const packageId = useSearchParams()[0].get('package');
  if (packageId) return <PackageStock key={packageId} packageId={packageId} />;
  return (
    <Page title="객실 재고·요금" description="재고와 요금을 볼 패키지를 골라 주세요.">
      <PackageBrowser
        pathOf={calendarPath}
        actions={(id) => (
          <LinkButton variant="secondary" size="small" to={calendarPath(id)}>
            달력 보기
          </LinkButton>
        )}
      />
    </Page>
  );
}
