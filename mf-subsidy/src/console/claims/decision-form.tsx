import type { Claim } from '@workation/shared/contracts/subsidy/claims';
import { useDialogs } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { type Decision, mayDecide } from '@workation/shared/rules/subsidy/claim-status';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { Choices } from '../../forms/choices';
import { LinesField } from '../../forms/controls';
import { Failure, Form } from '../../forms/form';
import { readWon } from '../../forms/typed-number';
import { WonField } from '../../forms/won-field';
import { useDecide } from './use-claims';

interface Choice {
  label: string;
  decision: Decision;
  needsReason?: boolean;
  /** Asked first, for a decision that cannot be undone. */
  question?: string;
}

const REDUCE = '감액 승인';
const CHOICES: Choice[] = [
  { label: '승인', decision: 'approve' },
  { label: REDUCE, decision: 'approve', needsReason: true },
  {
    label: '지급 완료',
    decision: 'pay',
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

export function DecisionForm({ claim }: { claim: Claim }): ReactNode {
  const [picked, setPicked] = useState('');
  const [amountText, setAmount] = useState('');
  const [note, setNote] = useState('');
  const { confirm } = useDialogs();
  const decide = useDecide(claim.id, () =>
    [setPicked, setAmount, setNote].forEach((set) => set('')),
  );
  const offered = CHOICES.filter(({ decision }) => mayDecide(claim.status, decision));
  const choice = offered.find(({ label }) => label === picked) ?? offered[0];
  if (!choice) return <Failure error={decide.error} />;

  const submit = async (): Promise<void> => {
    const amount = choice.label === REDUCE ? readWon(amountText) : undefined;
    if (choice.label === REDUCE && amount === undefined) return;
    if (choice.question && !(await confirm(choice.question, { okLabel: choice.label }))) return;
    decide.mutate({ decision: choice.decision, amount, note, version: claim.version });
  };

  return (
    <Card title="처리">
      <Form label="청구 처리" onSubmit={() => void submit()}>
        <Choices
          legend="처리 방법"
          options={offered.map(({ label }) => [label, label])}
          chosen={[choice.label]}
          onToggle={setPicked}
        />
        {choice.label === REDUCE && (
          <WonField
            label="승인 금액"
            required
            hint={`청구 금액 ${formatWon(claim.requested)}`}
            value={amountText}
            onChange={setAmount}
          />
        )}
        <LinesField
          label="사유"
          required={choice.needsReason}
          hint="참가자에게 그대로 전달됩니다."
          maxLength={500}
          value={note}
          onChange={setNote}
        />
        <Failure error={decide.error} />
        <Button
          type="submit"
          variant={choice.decision === 'reject' ? 'danger' : 'primary'}
          busy={decide.isPending}
        >
          {choice.label} 처리
        </Button>
      </Form>
    </Card>
  );
}
