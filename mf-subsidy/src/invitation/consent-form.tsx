import type { EmployerRegion } from '@workation/shared/rules/subsidy/rule';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Facts } from '@workation/shared/ui/facts';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '../forms/choices';
import { Failure, Form, Note } from '../forms/form';
import { REGION_NEEDED, RegionField } from '../forms/region-field';
import { useAccept } from './use-invitation';

/** The wording here is what `CONSENT_VERSION` names. */
export function ConsentForm({ token, agency }: { token: string; agency: string }): ReactNode {
  const [region, setRegion] = useState<EmployerRegion>();
  const [agrees, setAgrees] = useState(false);
  const [wasTried, setTried] = useState(false);
  const accept = useAccept(token);
  const lacksConsent = wasTried && !agrees;

  function submit(): void {
    setTried(true);
    if (region && agrees) accept.mutate(region);
  }

  return (
    <Form label="초대 수락" onSubmit={submit}>
      <RegionField
        required
        value={region}
        onChange={setRegion}
        error={wasTried && !region ? REGION_NEEDED : null}
      />
      <Facts
        items={[
          ['목적', '지원금 대리 신청, 심사와 지급'],
          ['항목', '이름, 이메일, 연락처, 근무지 지역, 입퇴실 기록, 제출 서류, 계좌'],
          [
            '받는 곳',
            `${agency}. 예약자는 진행 상태, 근무 시간과 지원 금액만, 호스트는 이름과 입퇴실 기록만 봅니다.`,
          ],
          ['보유 기간', '청구 기한으로부터 5년'],
        ]}
      />
      <Note>동의하지 않을 수 있습니다. 그래도 숙박은 할 수 있지만 지원금은 받을 수 없습니다.</Note>
      <Checkbox checked={agrees} onChange={setAgrees} invalid={lacksConsent}>
        [필수] 개인정보 수집·제공과 지원금 대리 신청에 동의합니다.
      </Checkbox>
      {lacksConsent && <Callout tone="danger">동의해야 초대를 수락할 수 있습니다.</Callout>}
      <Failure error={accept.error} />
      <Button type="submit" size="large" busy={accept.isPending}>
        초대 수락하기
      </Button>
    </Form>
  );
}
