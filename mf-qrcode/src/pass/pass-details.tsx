import type { Pass } from '@workation/shared/contracts/checkins/replies';
import { formatDay } from '@workation/shared/rules/dates';
import { ArrivalCard } from '@workation/shared/ui/arrival-card';
import { Badge } from '@workation/shared/ui/badge';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { OfficeTime } from '../attendance/office-time';
import { BookedLine } from './booked-line';

export function PassDetails({ pass }: { pass: Pass }): ReactNode {
  const { attendance } = pass;
  return (
    <>
      {attendance && (
        <Card title="오피스 근무">
          <OfficeTime attendance={attendance} />
          {attendance.missingOutDays.length > 0 && (
            <Callout tone="warning">
              {attendance.missingOutDays.map(formatDay).join(', ')} 퇴실 기록이 없거나 분명하지 않아
              그 시간은 인정되지 않습니다. 프런트에 정정을 요청해 주세요.
            </Callout>
          )}
        </Card>
      )}
      {pass.arrival && <ArrivalCard arrival={pass.arrival} />}
      <Card title="예약 정보" actions={pass.status === '이용완료' && <Badge>이용완료</Badge>}>
        <Facts
          items={[
            ['예약번호', pass.id],
            ['패키지', pass.packageName],
            ['일정', `${pass.startDate} ~ ${pass.endDate}`],
            ['인원수', `${pass.headcount}명`],
          ]}
        />
      </Card>
      <Card title="예약 상품">
        {pass.bookingOptions.map((line) => (
          <BookedLine key={line.id} line={line} />
        ))}
      </Card>
    </>
  );
}
