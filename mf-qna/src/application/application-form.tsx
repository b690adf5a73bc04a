import { errorMessage } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';
import { type ApplicationKind, INQUIRY_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { type ReactNode, useState } from 'react';
import { CheckedForm } from '../drafts/checked-form';
import { CheckField, TextField, bindText } from '../drafts/fields';
import { useDraft } from '../drafts/use-draft';
import { applicationProblems } from './application-problems';
import styles from './application.module.css';
import { ConsentNotice } from './consent-notice';
import { BLANK_APPLICATION, useSendApplication } from './use-send-application';

interface ApplicationFormProps {
  kind: ApplicationKind;
  onSent(email: string): void;
}

const PROMPTS = {
  PARTNER: '운영하는 숙소나 오피스의 규모와 특징을 알려 주세요.',
  BUSINESS: '원하는 시기와 기간, 필요한 업무 환경을 알려 주세요.',
};

export function ApplicationForm({ kind, onSent }: ApplicationFormProps): ReactNode {
  const dialogs = useDialogs();
  const send = useSendApplication(kind);
  const draft = useDraft(kind, BLANK_APPLICATION);
  const { values } = draft;
  const [hasConsented, setConsented] = useState(false);
  const isPartner = kind === 'PARTNER';

  async function submit(): Promise<void> {
    try {
      await send.mutateAsync(values);
    } catch (error) {
      return dialogs.alert(errorMessage(error));
    }
    draft.discard();
    onSent(values.email);
  }

  return (
    <CheckedForm problems={applicationProblems(values, hasConsented)} onSubmit={submit}>
      {({ errorOf, busy }) => {
        const bind = bindText(draft, errorOf);
        return (
          <>
            <div className={styles.pairs}>
              <TextField
                {...bind('company')}
                label={isPartner ? '업체명' : '회사명'}
                required
                autoComplete="organization"
              />
              <TextField
                {...bind('contactName')}
                label="담당자 이름"
                required
                autoComplete="name"
              />
              <TextField
                {...bind('email')}
                label="이메일"
                required
                inputMode="email"
                autoComplete="email"
              />
              <TextField {...bind('phone')} label="연락처" required type="tel" autoComplete="tel" />
              <TextField {...bind('region')} label={isPartner ? '사업장 지역' : '희망 지역'} />
              {!isPartner && (
                <TextField {...bind('teamSize')} label="예상 인원" inputMode="numeric" />
              )}
            </div>
            <TextField
              {...bind('message')}
              label="문의 내용"
              required
              rows={6}
              limit={INQUIRY_MAX_LENGTH}
              placeholder={PROMPTS[kind]}
            />
            <ConsentNotice />
            <CheckField
              label="개인정보 수집·이용에 동의합니다. (필수)"
              checked={hasConsented}
              error={errorOf('privacy')}
              onChange={setConsented}
            />
            <Button type="submit" size="large" block busy={busy}>
              문의 보내기
            </Button>
          </>
        );
      }}
    </CheckedForm>
  );
}
