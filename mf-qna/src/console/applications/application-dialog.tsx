import { errorMessage } from '@workation/shared/client';
import type { Application } from '@workation/shared/contracts/support/applications';
import { useDialogs } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import {
  APPLICATION_STATUSES,
  type ApplicationStatus,
  MEMO_MAX_LENGTH,
} from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Facts } from '@workation/shared/ui/facts';
import Flex from 'antd/es/flex';
import Modal from 'antd/es/modal';
import { type ReactNode, useState } from 'react';
import { SelectFilter } from '../../board/filters';
import { PostActions, PostText } from '../../board/post';
import { TextField } from '../../drafts/fields';
import { useDraft } from '../../drafts/use-draft';
import { type Handling, useHandleApplication } from './use-applications';

interface ApplicationDialogProps {
  application: Application;
  onClose(): void;
}

export function ApplicationDialog({ application, onClose }: ApplicationDialogProps): ReactNode {
  const { id, kind, company, contactName, email, phone, region, teamSize } = application;
  const dialogs = useDialogs();
  const handle = useHandleApplication(application);
  const [status, setStatus] = useState(application.status as ApplicationStatus);
  const draft = useDraft(`application-${id}`, { memo: application.memo });

  function save(handling: Omit<Handling, 'memo'>, outcome: string): void {
    const onSuccess = (): void => {
      draft.discard();
      dialogs.toast(outcome);
      onClose();
    };
    handle.mutate({ ...draft.values, ...handling }, { onSuccess });
  }

  async function invite(): Promise<void> {
    const detail = `${email} 주소로 초대 메일을 보냅니다.`;
    if (await dialogs.confirm('호스트로 초대하시겠습니까?', { detail, okLabel: '초대' })) {
      save({ status: '초대함', invite: true }, '호스트 초대 메일을 보냈습니다.');
    }
  }

  return (
    <Modal open title={company} footer={null} onCancel={onClose}>
      <Flex vertical gap={16}>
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
        <SelectFilter
          label="처리 상태"
          value={status}
          choices={APPLICATION_STATUSES.map((choice) => [choice, choice])}
          onChange={(choice) => setStatus(choice as ApplicationStatus)}
        />
        <TextField
          label="내부 메모"
          name="memo"
          rows={3}
          limit={MEMO_MAX_LENGTH}
          value={draft.values.memo}
          onChange={(memo) => draft.change({ memo })}
        />
        {handle.error && <Callout tone="danger">{errorMessage(handle.error)}</Callout>}
        <PostActions>
          {kind === 'PARTNER' && (
            <Button variant="secondary" busy={handle.isPending} onClick={() => void invite()}>
              호스트로 초대
            </Button>
          )}
          <Button busy={handle.isPending} onClick={() => save({ status }, '저장했습니다.')}>
            저장
          </Button>
        </PostActions>
      </Flex>
    </Modal>
  );
}
