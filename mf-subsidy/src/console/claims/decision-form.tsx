import { errorMessage } from '@workation/shared/client';
import type { Claim } from '@workation/shared/contracts/subsidy/claims';
import {
  Form,
  FormActions,
  FormItem,
  SubmitButton,
  useForm,
  useWatch,
} from '@workation/shared/forms/form';
import { useDialogs } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { type Decision, mayDecide } from '@workation/shared/rules/subsidy/claim-status';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import Input from 'antd/es/input';
import Radio from 'antd/es/radio';
import { type ReactNode, useEffect } from 'react';
import { readWon } from '@workation/shared/rules/typed-number';
import { WonField } from '../../fields/won-field';
import { useDecide } from './use-claims';

interface Choice {
  label: string;
  decision: Decision;
  needsReason?: boolean;
  /** Asked first, for a decision that cannot be undone. */
  question?: string;
  /** The least that it would pay. It is not offered when the rule gives less. */
  pays?(claim: Claim): number;
}

const REDUCE = '감액 승인';
const CHOICES: Choice[] = [
  { label: '승인', decision: 'approve', pays: ({ requested }) => requested },
  { label: REDUCE, decision: 'approve', needsReason: true, pays: () => 1 },
  {
    label: '지급 완료',
    decision: 'pay',
    pays: ({ approved }) => approved ?? 0,
    question: '입금을 마쳤습니까? 지급 완료는 되돌릴 수 없습니다.',
  },
  { label: '보완 요청', decision: 'ask', needsReason: true },
  {
    label: '반려',
    decision: 'reject',
    needsReason: true,
    question: '반려하시겠습니까? 참가자는 다시 청구할 수 없습니다.',
  },
];

const BLANK = { way: '', amount: '', note: '' };

export function DecisionForm({ claim }: { claim: Claim }): ReactNode {
  const [form] = useForm<typeof BLANK>();
  const picked = useWatch('way', form);
  const { confirm } = useDialogs();
  const decide = useDecide(claim.id);
  const expectedEntitled = claim.entitled ?? undefined;
  const limit = Math.min(claim.requested, expectedEntitled ?? Infinity);
  const proposal = limit < claim.requested ? limit.toLocaleString('ko-KR') : '';
  // A scan changes the proposal and not the claim's version, which is all that `Form` follows.
  useEffect(() => {
    const typed = readWon((form.getFieldValue('amount') as string | undefined) ?? '');
    if (proposal && (!typed || typed > limit)) form.setFieldValue('amount', proposal);
  }, [form, proposal, limit]);
  const offered = CHOICES.filter(
    ({ decision, pays }) => mayDecide(claim.status, decision) && (pays?.(claim) ?? 0) <= limit,
  );
  const [first] = offered;
  if (!first) return decide.error && <Callout tone="danger">{errorMessage(decide.error)}</Callout>;
  // What was picked may no longer be on offer, once a colleague has decided.
  const choiceOf = (way?: string): Choice => offered.find(({ label }) => label === way) ?? first;
  const choice = choiceOf(picked);

  return (
    <Card title="처리">
      <Form
        label="청구 처리"
        form={form}
        initialValues={{ ...BLANK, amount: proposal }}
        version={claim.version}
        onSubmit={async ({ way, amount: typed, note }, { version }) => {
          const { label, decision, question } = choiceOf(way);
          if (question && !(await confirm(question, { okLabel: label }))) return false;
          const amount = label === REDUCE ? readWon(typed) : undefined;
          await decide.mutateAsync({ decision, amount, note, version, expectedEntitled });
          return form.setFieldsValue(BLANK);
        }}
      >
        <FormItem
          name="way"
          label="처리 방법"
          getValueProps={(way: string) => ({ value: choiceOf(way).label })}
        >
          <Radio.Group aria-label="처리 방법" options={offered.map(({ label }) => label)} />
        </FormItem>
        {choice.label === REDUCE && (
          <WonField
            name="amount"
            label="승인 금액"
            required
            extra={`${proposal ? '기준에 따른 금액' : '청구 금액'} ${formatWon(limit)}까지`}
          />
        )}
        <FormItem
          name="note"
          label="사유"
          required={choice.needsReason}
          extra="참가자에게 그대로 전달됩니다."
        >
          <Input.TextArea rows={3} maxLength={500} />
        </FormItem>
        <FormActions>
          <SubmitButton block variant={choice.decision === 'reject' ? 'danger' : 'primary'}>
            {choice.label} 처리
          </SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}
