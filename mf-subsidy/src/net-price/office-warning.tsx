import { formatWon } from '@workation/shared/rules/price';
import type { SubsidisedStay } from '@workation/shared/slots/props';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

interface OfficeWarningProps {
  /** How many days each applicant must spend at the office. */
  days: number;
  hours: number;
  participants: number;
  pass: SubsidisedStay['officePass'];
  onAdd(pass: { id: number; quantity: number }): void;
}

export function OfficeWarning(props: OfficeWarningProps): ReactNode {
  const { days, hours, participants, pass, onAdd } = props;
  return (
    <>
      <Callout tone="warning">
        지원금을 다 받으려면 각자 {days}일 동안 하루 {hours}시간씩 오피스에서 일해야 하는데, 예약에
        오피스 이용권이 없습니다. 근무 기록이 없는 날만큼 지원금이 줄어듭니다.
        {!pass && ' 오피스를 이용할 방법을 호스트에게 확인해 주세요.'}
      </Callout>
      {pass && (
        <Button variant="secondary" onClick={() => onAdd({ id: pass.id, quantity: participants })}>
          {pass.name} {participants}개 추가 ({formatWon(pass.price * participants)})
        </Button>
      )}
    </>
  );
}
