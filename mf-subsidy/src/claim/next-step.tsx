import type { Participation } from '@workation/shared/contracts/subsidy/claims';
import { formatDay } from '@workation/shared/rules/dates';
import type { Tone } from '@workation/shared/ui/badge';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

function stepOf({ status, stay, claim }: Participation): [Tone, string] | undefined {
  const period = `청구는 ${formatDay(stay.endDate)}부터 ${formatDay(stay.deadline)}까지 할 수 있습니다.`;
  const note = claim?.history.at(-1)?.note ?? '';
  const steps: Partial<Record<string, [Tone, string]>> = {
    서류필요: ['brand', `필수 서류를 미리 올려 두세요. ${period}`],
    준비완료: ['brand', `준비가 끝났습니다. ${period}`],
    청구가능: [
      'warning',
      `${formatDay(stay.deadline)}까지 청구해 주세요. 기한이 지나면 받을 수 없습니다.`,
    ],
    심사중: ['info', `${stay.agency}에서 심사하고 있습니다. 결과가 나오면 알려 드립니다.`],
    보완요청: ['warning', `담당자가 보완을 요청했습니다: ${note}`],
    승인: ['success', '청구가 승인되었습니다. 입금되면 다시 알려 드립니다.'],
    지급완료: ['success', '지원금이 지급되었습니다. 계좌를 확인해 주세요.'],
    반려: ['warning', `청구가 반려되었습니다: ${note}`],
    기한만료: ['neutral', `청구 기한인 ${formatDay(stay.deadline)}이 지났습니다.`],
    취소: ['neutral', '예약이 끝나 지원금도 취소되었습니다.'],
  };
  return steps[status];
}

/** Where the participant stands, and what they should do about it. */
export function NextStep({ participation }: { participation: Participation }): ReactNode {
  const step = stepOf(participation);
  return step && <Callout tone={step[0]}>{step[1]}</Callout>;
}
