import { Link, useToday, useUser } from '@workation/shared/host';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { isDay } from '@workation/shared/rules/dates';
import { addMonths, formatMonth, monthOf } from '@workation/shared/rules/months';
import { Icon } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { WORK_VIEWS, formatCount } from '../bookings/inbox-views';
import { useInboxCounts } from '../bookings/use-inbox';
import { HolidayWarning } from '../refunds/holiday-warning';
import { useRefundRules } from '../refunds/use-refund-rules';
import styles from './dashboard.module.css';
import { MonthFigures } from './month-figures';
import { PhonePrompt } from './phone-prompt';
import { useDashboard } from './use-dashboard';

function ToDo(): ReactNode {
  const { data: counts } = useInboxCounts();
  return (
    <nav className={styles.tiles} aria-label="처리할 예약">
      {WORK_VIEWS.map(({ view, label }) => (
        <Link key={view} to={`/console/bookings?view=${view}`}>
          {label} <strong>{counts ? `${formatCount(counts[view] ?? 0)}건` : '–'}</strong>
        </Link>
      ))}
    </nav>
  );
}

function MissingHolidays(): ReactNode {
  const { data: rules } = useRefundRules();
  if (!rules) return null;
  return (
    <HolidayWarning holidays={rules.holidays}>
      <Link to="/console/refund-rules">환불 규정</Link>에서 추가해 주세요.
    </HolidayWarning>
  );
}

export default function DashboardPage(): ReactNode {
  const { user } = useUser();
  const today = useToday();
  const asked = `${useListParams({ month: '' }).filters.month}-01`;
  const month = monthOf(isDay(asked) ? asked : today);
  const stepper = (label: string, icon: 'back' | 'next', step: number): ReactNode => (
    <LinkButton
      variant="secondary"
      size="small"
      aria-label={label}
      to={`?month=${addMonths(month, step)}`}
    >
      <Icon name={icon} size={16} />
    </LinkButton>
  );

  return (
    <Page title="운영 현황">
      {user?.userRole === 'OPERATOR' && <MissingHolidays />}
      {user?.userRole === 'HOST' && <PhonePrompt />}
      <ToDo />
      <div className={styles.month}>
        {stepper('이전 달', 'back', -1)}
        <h2 aria-live="polite">{formatMonth(month)}</h2>
        {stepper('다음 달', 'next', 1)}
      </div>
      <QueryState query={useDashboard(month)} errorTitle="운영 현황을 불러오지 못했습니다">
        {(dashboard) => <MonthFigures dashboard={dashboard} />}
      </QueryState>
    </Page>
  );
}
