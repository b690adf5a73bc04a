import { Dialog } from '@workation/shared/forms/dialog';
import {
  CancelButton,
  Form,
  FormActions,
  FormItem,
  SubmitButton,
} from '@workation/shared/forms/form';
import { check, required } from '@workation/shared/forms/rules';
import { useDraft } from '@workation/shared/forms/use-draft';
import { errorMessage } from '@workation/shared/client';
import { useDialogs, useSite } from '@workation/shared/host';
import { RESEND_COOLDOWN_SECONDS } from '@workation/shared/rules/account';
import {
  PHONE_CODE_DIGITS,
  PHONE_CODE_MINUTES,
  formatPhone,
  isMobile,
  mobileProblem,
  normalizePhone,
} from '@workation/shared/rules/phone';
import { Button } from '@workation/shared/ui/button';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import { useCooldown } from '../entry/use-cooldown';
import { useConfirmCode, useSendCode } from './use-phone';

interface SentCode {
  phoneNum: string;
  sentAt: number;
}

const isAlive = (sent: SentCode | null): boolean =>
  sent !== null && Date.now() - sent.sentAt < PHONE_CODE_MINUTES * 60_000;

export default function PhoneDialog(props: {
  phoneNum: string | null;
  onClose(): void;
}): ReactNode {
  const { onClose } = props;
  // A phone may drop this page while its owner reads the text.
  const draft = useDraft<SentCode>('mf-account:phone-code');
  const [sent, setSent] = useState(() => (isAlive(draft.restored) ? draft.restored : null));
  const [number, setNumber] = useState(sent?.phoneNum ?? props.phoneNum ?? '');
  const send = useSendCode();
  const confirm = useConfirmCode();
  const cooldown = useCooldown();
  const { toast } = useDialogs();
  const { demo } = useSite();

  async function sendTo(typed: string): Promise<void> {
    await send.mutateAsync(typed);
    const code = { phoneNum: normalizePhone(typed), sentAt: Date.now() };
    draft.keep(code);
    setSent(code);
    setNumber(code.phoneNum);
    cooldown.start(RESEND_COOLDOWN_SECONDS);
  }

  const resend = (): Promise<void> =>
    sendTo(number).then(
      () => toast('인증번호를 다시 보냈습니다.'),
      (error: unknown) => toast(errorMessage(error), 'error'),
    );

  return (
    <Dialog title="휴대폰 번호 인증" closable={false} onClose={onClose}>
      {sent ? (
        <Form
          key="code"
          initialValues={{ code: '' }}
          onSubmit={async ({ code }) => {
            await confirm.mutateAsync({ code, sentAt: sent.sentAt });
            draft.drop();
            onClose();
            toast('휴대폰 번호를 인증했습니다.');
          }}
        >
          <p>
            <strong>{formatPhone(number)}</strong> 번호로 보낸 숫자 {PHONE_CODE_DIGITS}자리를{' '}
            {PHONE_CODE_MINUTES}분 안에 입력해 주세요.{' '}
            {demo && (
              <a href={`/demo/mail?to=${number}#phone`} target="_blank" rel="noreferrer">
                데모 메일함에서 보기
              </a>
            )}
          </p>
          <FormItem name="code" label="인증번호" rules={[required('인증번호를 입력해 주세요.')]}>
            <Input autoFocus inputMode="numeric" autoComplete="one-time-code" />
          </FormItem>
          <p>
            <Button
              variant="quiet"
              size="small"
              busy={send.isPending}
              disabled={cooldown.secondsLeft > 0}
              onClick={() => void resend()}
            >
              다시 받기{cooldown.secondsLeft > 0 && ` (${cooldown.secondsLeft}초)`}
            </Button>
            <Button variant="quiet" size="small" onClick={() => setSent(null)}>
              번호 고치기
            </Button>
          </p>
          <FormActions>
            <CancelButton onClick={onClose} />
            <SubmitButton>확인</SubmitButton>
          </FormActions>
        </Form>
      ) : (
        <Form
          key="number"
          initialValues={{ phoneNum: isMobile(number) ? formatPhone(number) : '' }}
          onSubmit={({ phoneNum }) => sendTo(phoneNum)}
        >
          <FormItem
            name="phoneNum"
            label="휴대폰 번호"
            extra="인증을 마치면 내 정보의 전화번호도 이 번호가 됩니다."
            rules={[
              required('휴대폰 번호를 입력해 주세요.'),
              { ...check(mobileProblem), validateTrigger: 'onSubmit' },
            ]}
          >
            <Input type="tel" autoComplete="tel" placeholder="010-1234-5678" />
          </FormItem>
          <FormActions>
            <CancelButton onClick={onClose} />
            <SubmitButton>인증번호 받기</SubmitButton>
          </FormActions>
        </Form>
      )}
    </Dialog>
  );
}
