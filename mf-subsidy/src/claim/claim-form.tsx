import { hasErrorCode } from '@workation/shared/client';
import type { Participation } from '@workation/shared/contracts/subsidy/claims';
import {
  Form,
  FormActions,
  FormColumns,
  FormItem,
  SubmitButton,
  useForm,
  useWatch,
} from '@workation/shared/forms/form';
import { useDialogs } from '@workation/shared/host';
import { supportFor, withReceipts } from '@workation/shared/rules/subsidy/amount';
import { missingDocuments } from '@workation/shared/rules/subsidy/documents';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import Checkbox from 'antd/es/checkbox';
import { type ReactNode, useState } from 'react';
import { ClaimBreakdown } from '../evidence/claim-breakdown';
import { formatAccount } from '../evidence/claim-history';
import { RegionField, asRegion } from '../fields/region-field';
import { readWon } from '@workation/shared/rules/typed-number';
import { WonField } from '../fields/won-field';
import { Note } from '../layout/note';
import { AccountFields } from './account-fields';
import { useFileClaim } from './use-participation';

const FIXED_ONCE_FILED = '담당자가 보완을 요청하기 전에는 금액과 서류를 바꿀 수 없습니다.';

const valuesOf = ({ employerRegion, claim, name }: Participation) => ({
  employerRegion: asRegion(employerRegion),
  flight: String(claim?.receipts.flight || ''),
  leisure: String(claim?.receipts.leisure || ''),
  keepsAccount: Boolean(claim?.account),
  account: { bank: '', number: '', holder: name },
});

type Values = ReturnType<typeof valuesOf>;

const receiptsOf = ({ flight, leisure }: Values) => ({
  flight: readWon(flight) ?? 0,
  leisure: readWon(leisure) ?? 0,
});

export function ClaimForm({ participation }: { participation: Participation }): ReactNode {
  const { id, stay, claim, share, paidNights, lostNights, documents } = participation;
  const [form] = useForm<Values>();
  const initial = valuesOf(participation);
  const typed = { ...initial, ...useWatch([], form) };
  const { confirm } = useDialogs();
  const filing = useFileClaim(id);
  const [wasTried, setTried] = useState(false);

  function missingFor(values: Values): string[] {
    const { flight, leisure } = receiptsOf(values);
    return missingDocuments(stay.rule, documents, flight + leisure);
  }
  // Worked out on each render, so that the message goes as soon as the upload is in.
  const missing = wasTried ? missingFor(typed) : [];

  async function submit(values: Values): Promise<false | void> {
    const { employerRegion, keepsAccount, account } = values;
    setTried(true);
    if (missingFor(values).length > 0) return false;
    const question = `근무 기록이 모자라 ${lostNights}박이 빠진 금액입니다. 그대로 청구하시겠습니까?`;
    const options = { detail: FIXED_ONCE_FILED, okLabel: '그대로 청구' };
    if (!employerRegion || (lostNights > 0 && !(await confirm(question, options)))) return false;
    const receipts = receiptsOf(values);
    try {
      await filing.mutateAsync({
        employerRegion,
        ...receipts,
        expectedAmount: supportFor(stay.rule, paidNights, 1, withReceipts(share, receipts)).amount,
        account: keepsAccount ? undefined : account,
      });
    } catch (error) {
      // Another tab removed a document. The page has been reread, and `missing` names it.
      if (hasErrorCode(error, 'SUBSIDY-0041')) return false;
      throw error;
    }
    // The form is gone, and what took its place is at the top.
    window.scrollTo(0, 0);
  }

  return (
    <Card title="청구서">
      <Form label="청구서" form={form} initialValues={initial} onSubmit={submit}>
        <FormColumns>
          <RegionField />
          {stay.rule.flightCap > 0 && (
            <WonField name="flight" label="내 항공료" extra="영수증의 금액 (원)" />
          )}
          {stay.rule.leisureCap > 0 && (
            <WonField name="leisure" label="따로 낸 여가 비용" extra="영수증의 금액 (원)" />
          )}
        </FormColumns>
        <ClaimBreakdown evidence={participation} receipts={receiptsOf(typed)} total="청구 금액" />
        {claim?.account && (
          <FormItem name="keepsAccount" valuePropName="checked">
            <Checkbox>같은 계좌로 받기: {formatAccount(claim.account)}</Checkbox>
          </FormItem>
        )}
        {!typed.keepsAccount && <AccountFields />}
        {!claim && <Note>청구하고 나면 예약자는 이 예약을 직접 취소할 수 없습니다.</Note>}
        {missing.length > 0 && (
          <Callout tone="danger">다음 서류를 올려 주세요: {missing.join(', ')}</Callout>
        )}
        <FormActions>
          <SubmitButton size="large" block>
            {claim ? '보완해서 다시 청구하기' : '지원금 청구하기'}
          </SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}
