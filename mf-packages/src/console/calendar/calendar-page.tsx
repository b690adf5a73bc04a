import { Navigate, useSearchParams } from '@workation/shared/host';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Loading } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { PackageBrowser } from '../packages/package-browser';
import { useManagedPackages } from '../packages/use-managed-packages';
import { PackageCalendar } from './package-calendar';

const calendarPath = (id: number): string => `/console/calendar?package=${id}`;

export default function CalendarPage(): ReactNode {
  const packageId = useSearchParams()[0].get('package');
  const { data, isPending } = useManagedPackages({ size: 1 });
  const only = data?.totalElements === 1 ? data.content[0] : undefined;
  if (packageId) return <PackageCalendar key={packageId} packageId={packageId} hasOthers={!only} />;
  if (only) return <Navigate replace to={calendarPath(only.id)} />;

  return (
    <Page title="예약 달력" description="달력을 볼 패키지를 골라 주세요.">
      {isPending ? (
        <Loading />
      ) : (
        <PackageBrowser
          pathOf={calendarPath}
          actions={(id) => (
            <LinkButton variant="secondary" size="small" to={calendarPath(id)}>
              달력 보기
            </LinkButton>
          )}
        />
      )}
    </Page>
  );
}
