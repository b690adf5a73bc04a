import type { ManagedReview } from '@workation/shared/contracts/reviews';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';
import { atMost, required } from '@workation/shared/forms/rules';
import { REPLY_MAX_LENGTH } from '@workation/shared/rules/reviews';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { ReviewView } from '../review/review-view';
import type { Verb } from './use-console-reviews';

interface DecisionDialogProps {
  verb: Verb;
  review: ManagedReview;
  send(text: string | undefined, version: number | undefined): Promise<unknown>;
  onClose(): void;
}

export function DecisionDialog({ verb, review, send, onClose }: DecisionDialogProps): ReactNode {
  const shared = { version: review.version, onClose };
  const quoted = <ReviewView review={{ ...review, photos: [] }} />;
  if (verb === 'hide') {
    return (
      <ReasonDialog
        {...shared}
        title="후기 숨기기"
        label="숨김 사유"
        submitLabel="숨기기"
        send={send}
      >
        <p>
          패키지와 평점에서 빠지며, 작성자와 호스트가 사유를 봅니다. 나중에 다시 공개할 수 있습니다.
        </p>
      </ReasonDialog>
    );
  }
  const isReply = verb === 'reply';
  return (
    <FormDialog<{ content?: string }>
      {...shared}
      title={isReply ? '답글 쓰기' : '후기 다시 공개'}
      submitLabel={isReply ? '답글 등록' : '공개하기'}
      width={520}
      draft={isReply ? `mf-reviews:reply-${review.id}` : undefined}
      initialValues={{}}
      onSubmit={({ content }, { version }) => send(content, version).then(onClose)}
    >
      {quoted}
      {isReply && (
        <FormItem
          name="content"
          label="답글 내용"
          extra="누구나 볼 수 있습니다. 한 번만 달 수 있고, 고치거나 지울 수 없습니다."
          rules={[required('답글 내용을 입력해 주세요.'), atMost(REPLY_MAX_LENGTH)]}
        >
          <Input.TextArea rows={4} />
        </FormItem>
      )}
    </FormDialog>
  );
}
