import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { atMost, check, required } from '@workation/shared/forms/rules';
import { ACCOUNT_MESSAGES, MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import { isEmail } from '@workation/shared/rules/email';
import { isPhone } from '@workation/shared/rules/phone';
import {
  type ApplicationKind,
  INQUIRY_MAX_LENGTH,
  MAX_TEAM_SIZE,
  SHORT_TEXT_MAX_LENGTH,
  TEAM_SIZE_PROBLEM,
} from '@workation/shared/rules/support';
import Checkbox from 'antd/es/checkbox';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import styles from './application.module.css';
import { ConsentNotice } from './consent-notice';
import { BLANK_APPLICATION, readTeamSize, useSendApplication } from './use-send-application';

interface ApplicationFormProps {
  kind: ApplicationKind;
  onSent(email: string): void;
}

const PROMPTS = {
  PARTNER: '운영하는 숙소나 오피스의 규모와 특징을 알려 주세요.',
  BUSINESS: '원하는 시기와 기간, 필요한 업무 환경을 알려 주세요.',
};

const RULES = {
  company: [required('상호를 입력해 주세요.'), atMost(SHORT_TEXT_MAX_LENGTH)],
  contactName: [required('담당자 이름을 입력해 주세요.'), atMost(MAX_NAME_LENGTH)],
  email: [check((email: string) => !isEmail(email) && ACCOUNT_MESSAGES.email)],
  phone: [check((phone: string) => !isPhone(phone) && ACCOUNT_MESSAGES.phone)],
  region: [atMost(SHORT_TEXT_MAX_LENGTH)],
  teamSize: [
    check((typed: string) => {
      const size = readTeamSize(typed) ?? 1;
      return !(size >= 1 && size <= MAX_TEAM_SIZE) && TEAM_SIZE_PROBLEM;
    }),
  ],
  message: [required('문의 내용을 입력해 주세요.'), atMost(INQUIRY_MAX_LENGTH)],
  privacy: [check((agreed: boolean) => !agreed && '개인정보 수집·이용에 동의해 주세요.')],
};

/** An address or a number is wrong until its last character, so it is judged in a pause. */
const AFTER_TYPING = { required: true, validateDebounce: 1500 };

export function ApplicationForm({ kind, onSent }: ApplicationFormProps): ReactNode {
  const draft = `application-${kind}`;
  const send = useSendApplication(kind, draft);
  const isPartner = kind === 'PARTNER';
  return (
    <Form
      label="문의 양식"
      draft={draft}
      ignoreEnter
      initialValues={BLANK_APPLICATION}
      onSubmit={(values) => send.mutateAsync(values).then(() => onSent(values.email))}
    >
      <div className={styles.pairs}>
        <FormItem name="company" label={isPartner ? '업체명' : '회사명'} rules={RULES.company}>
          <Input autoComplete="organization" />
        </FormItem>
        <FormItem name="contactName" label="담당자 이름" rules={RULES.contactName}>
          <Input autoComplete="name" />
        </FormItem>
        <FormItem name="email" label="이메일" rules={RULES.email} {...AFTER_TYPING}>
          <Input inputMode="email" autoComplete="email" />
        </FormItem>
        <FormItem name="phone" label="연락처" rules={RULES.phone} {...AFTER_TYPING}>
          <Input type="tel" autoComplete="tel" />
        </FormItem>
        <FormItem
          name="region"
          label={isPartner ? '사업장 지역' : '희망 지역'}
          rules={RULES.region}
        >
          <Input />
        </FormItem>
        {!isPartner && (
          <FormItem name="teamSize" label="예상 인원" rules={RULES.teamSize}>
            <Input inputMode="numeric" />
          </FormItem>
        )}
      </div>
      <FormItem name="message" label="문의 내용" rules={RULES.message}>
        <Input.TextArea
          rows={6}
          count={{ show: true, max: INQUIRY_MAX_LENGTH }}
          placeholder={PROMPTS[kind]}
        />
      </FormItem>
      <ConsentNotice />
      <FormItem name="privacy" valuePropName="checked" rules={RULES.privacy}>
        <Checkbox>개인정보 수집·이용에 동의합니다. (필수)</Checkbox>
      </FormItem>
      <FormActions>
        <SubmitButton size="large" block>
          문의 보내기
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
