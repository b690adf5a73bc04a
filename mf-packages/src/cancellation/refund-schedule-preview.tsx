import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { RefundSchedule } from './refund-schedule';
import { type PlannedStay, useRefundSchedule } from './use-refund-schedule';

/** The refunds of a stay that has not been requested yet. */
export function RefundSchedulePreview(stay: PlannedStay): ReactNode {
  return (
    <QueryState query={useRefundSchedule(stay)} errorTitle="환불 규정을 불러오지 못했습니다">
      {(schedule) => <RefundSchedule schedule={schedule} />}
    </QueryState>
  );
}
