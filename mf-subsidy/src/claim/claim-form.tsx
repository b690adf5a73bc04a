import type { Participation } from '@workation/shared/contracts/subsidy/claims';
import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { ClaimBreakdown } from '../evidence/claim-breakdown';
import { formatAccount } from '../evidence/claim-history';
import { Checkbox } from '../forms/choices';
import { Columns, Failure, Form, refusedField } from '../forms/form';
import { REGION_NEEDED, RegionField, asRegion } from '../forms/region-field';
import { readWon } from '../forms/typed-number';
import { WonField } from '../forms/won-field';
import { AccountFields } from './account-fields';
import { useFileClaim } from './use-participation';

const FIXED_ONCE_FILED = '담당자가 보완을 요청하기 전에는 금액과 서류를 바꿀 수 없습니다.';

export function ClaimForm({ participation }: { participation: Participation }): ReactNode {
  const { id, name, stay, claim, lostNights } = participation;
  const [employerRegion, setRegion] = useState(asRegion(participation.employerRegion));
  const [flightText, setFlight] = useState(String(claim?.receipts.flight || ''));
  const [leisureText, setLeisure] = useState(String(claim?.receipts.leisure || ''));
  const [account, setAccount] = useState({ bank: '', number: '', holder: name });
  const [keepsAccount, setKeepsAccount] = useState(Boolean(claim?.account));
  const [wasTried, setTried] = useState(false);
  const { confirm } = useDialogs();
  const filing = useFileClaim(id);
  const [flight, leisure] = [flightText, leisureText].map(readWon);

  async function submit(): Promise<void> {
    setTried(true);
    if (!employerRegion || flight === undefined || leisure === undefined) return;
    const options = { detail: FIXED_ONCE_FILED, okLabel: '그대로 청구' };
    if (
      lostNights > 0 &&
      !(await confirm(
        `근무 기록이 모자라 ${lostNights}박이 빠진 금액입니다. 그대로 청구하시겠습니까?`,
        options,
      ))
    )
      return;
    filing.mutate({ employerRegion, flight, leisure, account: keepsAccount ? undefined : account });
  }

  return (
    <Card title="청구서">
      <Form label="청구서" refusal={filing.error} onSubmit={() => void submit()}>
        <Columns>
          <RegionField
            required
            value={employerRegion}
            onChange={setRegion}
            error={wasTried && !employerRegion ? REGION_NEEDED : null}
          />
          {stay.rule.flightCap > 0 && (
            <WonField
              label="내 항공료"
              hint="영수증의 금액 (원)"
              value={flightText}
              onChange={setFlight}
            />
          )}
          {stay.rule.leisureCap > 0 && (
            <WonField
              label="따로 낸 여가 비용"
              hint="영수증의 금액 (원)"
              value={leisureText}
              onChange={setLeisure}
            />
          )}
        </Columns>
        <ClaimBreakdown
          evidence={participation}
          receipts={{ flight: flight ?? 0, leisure: leisure ?? 0 }}
          total="청구 금액"
        />
        {claim?.account && (
          <Checkbox checked={keepsAccount} onChange={setKeepsAccount}>
            같은 계좌로 받기: {formatAccount(claim.account)}
          </Checkbox>
        )}
        {!keepsAccount && (
          <AccountFields value={account} onChange={setAccount} refusal={filing.error} />
        )}
        {!refusedField(filing.error)?.startsWith('account.') && <Failure error={filing.error} />}
        <Button type="submit" size="large" busy={filing.isPending}>
          {claim ? '보완해서 다시 청구하기' : '지원금 청구하기'}
        </Button>
      </Form>
    </Card>
  );
}
