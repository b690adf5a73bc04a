import type { Application } from '@workation/shared/contracts/support/applications';
import { Dialog } from '@workation/shared/forms/dialog';
import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { atMost } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import { type ApplicationStatus, MEMO_MAX_LENGTH } from '@workation/shared/rules/support';
import { Facts } from '@workation/shared/ui/facts';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import { type ReactNode, useRef } from 'react';
import { PostText } from '../../post/post';
import { type Handling, STATUS_CHOICES, useHandleApplication } from './use-applications';

interface ApplicationDialogProps {
  application: Application;
  onClose(): void;
}

export function ApplicationDialog({ application, onClose }: ApplicationDialogProps): ReactNode {
  const { id, kind, company, contactName, email, phone, region, teamSize } = application;
  const dialogs = useDialogs();
  const handle = useHandleApplication(application);
  const isInviting = useRef(false);

  async function save(handling: Handling, outcome: string): Promise<void> {
    await handle.mutateAsync(handling);
    dialogs.toast(outcome);
    onClose();
  }

  async function invite(handling: Handling): Promise<false | void> {
    const options = { detail: `${email} 주소로 초대 메일을 보냅니다.`, okLabel: '초대' };
    if (!(await dialogs.confirm('호스트로 초대하시겠습니까?', options))) return false;
    await save({ ...handling, invite: true }, '호스트 초대 메일을 보냈습니다.');
  }

  return (
    <Dialog title={company} width={520} onClose={onClose}>
      <Facts
        items={[
          ['담당자', contactName],
          ['이메일', <a href={`mailto:${encodeURIComponent(email)}`}>{email}</a>],
          ['연락처', <a href={`tel:${phone}`}>{formatPhone(phone)}</a>],
          region !== '' && ['지역', region],
          teamSize !== null && ['예상 인원', `${teamSize}명`],
          ['접수 일시', formatInstant(application.createdAt)],
        ]}
      />
      <PostText>{application.message}</PostText>
      <Form<Handling>
        draft={`application-${id}`}
        version={application.version}
        ignoreEnter
        initialValues={{ status: application.status as ApplicationStatus, memo: application.memo }}
        onSubmit={(values, { version }) => {
          const handling = { ...values, version };
          return isInviting.current ? invite(handling) : save(handling, '저장했습니다.');
        }}
      >
        <FormItem name="status" label="처리 상태">
          <Select options={STATUS_CHOICES} />
        </FormItem>
        <FormItem name="memo" label="내부 메모" rules={[atMost(MEMO_MAX_LENGTH)]}>
          <Input.TextArea rows={3} count={{ show: true, max: MEMO_MAX_LENGTH }} />
        </FormItem>
        <FormActions>
          {kind === 'PARTNER' && (
            <SubmitButton variant="secondary" onClick={() => (isInviting.current = true)}>
              호스트로 초대
            </SubmitButton>
          )}
          <SubmitButton onClick={() => (isInviting.current = false)}>저장</SubmitButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
