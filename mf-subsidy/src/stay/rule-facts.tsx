import type { Rule } from '@workation/shared/contracts/subsidy/programmes';
import { formatWon } from '@workation/shared/rules/price';
import { OFFICE_DAY_LABELS } from '@workation/shared/rules/subsidy/rule-labels';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';

const listed = (...parts: unknown[]): string => parts.filter(Boolean).join(', ');

function lodging({ perNight, lodgingCap, maxPaidNights, nightRule }: Rule): string {
  return listed(
    `${nightRule === 'weekdays-count' ? '평일 ' : ''}1박 ${formatWon(perNight)}`,
    maxPaidNights !== null && `${maxPaidNights}박까지`,
    lodgingCap !== null && `합계 ${formatWon(lodgingCap)}까지`,
  );
}

export function describeNights({ minNights, maxNights, nightRule }: Rule): string {
  return listed(
    `${nightRule === 'weekdays-count' ? '평일 ' : ''}${minNights}박 이상`,
    maxNights !== null && `${maxNights}박 이하`,
    nightRule === 'weekdays-only' && '주말 숙박 불가',
  );
}

function office({ officeHoursPerDay, officeDays, allowedMissedDays }: Rule): string {
  return listed(
    `하루 ${officeHoursPerDay}시간`,
    OFFICE_DAY_LABELS[officeDays as keyof typeof OFFICE_DAY_LABELS],
    allowedMissedDays > 0 && `${allowedMissedDays}일까지 미달 허용`,
  );
}

/** A rule in words. Every sum is for one person. */
export function RuleFacts({ rule }: { rule: Rule }): ReactNode {
  const { flightCap, leisureCap, overallCap, excludedRegions, validFrom, validTo } = rule;
  return (
    <Facts
      items={[
        ['숙박·오피스', lodging(rule)],
        flightCap > 0 && ['항공료', `${formatWon(flightCap)}까지`],
        leisureCap > 0 && ['여가', `${formatWon(leisureCap)}까지`],
        overallCap !== null && ['1인 총 한도', formatWon(overallCap)],
        ['일정', describeNights(rule)],
        Boolean(validFrom ?? validTo) && ['사업 기간', `${validFrom ?? ''} ~ ${validTo ?? ''}`],
        excludedRegions.length > 0 && ['제외 근무지', excludedRegions.join(', ')],
        rule.officeHoursPerDay > 0 && ['오피스 근무', office(rule)],
        rule.documents.length > 0 && ['필수 서류', rule.documents.join(', ')],
        ['청구', `체크아웃 후 ${rule.claimDays}일 안에`],
      ]}
    />
  );
}
