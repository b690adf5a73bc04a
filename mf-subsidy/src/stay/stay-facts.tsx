import type { Stay } from '@workation/shared/contracts/subsidy/teams';
import { formatDay } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';

export function StayFacts({ stay }: { stay: Stay }): ReactNode {
  return (
    <Facts
      items={[
        ['패키지', stay.packageName],
        ['일정', formatStay(stay)],
        ['예약', `${stay.bookingId}번 · ${stay.bookingStatus}`],
        ['지원사업', stay.programmeName],
        ['운영 기관', stay.agency],
        ['청구 기한', `${formatDay(stay.deadline)}까지`],
      ]}
    />
  );
}
