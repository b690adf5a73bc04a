import { useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type {
  ManagedReview,
  Opinion,
  ReviewPhoto,
  StayToReview,
} from '@workation/shared/contracts/reviews';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, required } from '@workation/shared/forms/rules';
import { useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import {
  MAX_REVIEW_PHOTOS,
  REVIEW_MAX_LENGTH,
  SCORE_LABELS,
  SCORE_NAMES,
  type Scores,
} from '@workation/shared/rules/reviews';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import { PhotoInput } from './photo-input';
import { ScoreInput } from './score-input';
import styles from './write.module.css';

/** A stay to review, or a review to edit. */
export type Subject = StayToReview | ManagedReview;

type Values = Partial<Scores> & { content: string; photos: ReviewPhoto[] };

function valuesOf(subject: Subject): Values {
  if ('bookingId' in subject) return { content: '', photos: [] };
  const { rating, wifi, desk, content, photos } = subject;
  return { rating, wifi, desk, content, photos };
}

export default function ReviewDialog(props: { subject: Subject; onClose(): void }): ReactNode {
  const { subject, onClose } = props;
  const isNew = 'bookingId' in subject;
  const draft = isNew ? `mf-reviews:stay-${subject.bookingId}` : `mf-reviews:edit-${subject.id}`;
  const client = useQueryClient();
  const { toast } = useDialogs();
  const [isUploading, setUploading] = useState(false);
  const save = useAction({
    draft: isNew ? draft : undefined,
    send: (body: Opinion & { version?: number }, { headers }) =>
      isNew
        ? api('POST /api/reviews', { body: { ...body, bookingId: subject.bookingId }, headers })
        : api('PUT /api/reviews/{id}', { params: { id: subject.id }, body, headers }),
    // A refusal too may mean that the page behind is out of date.
    onSettled: () => client.invalidateQueries(),
  });

  async function submit({ photos, ...values }: Values, version?: number): Promise<boolean> {
    if (isUploading) {
      toast('사진을 올리고 있습니다. 끝난 뒤에 다시 눌러 주세요.', 'error');
      return false;
    }
    const photoIds = photos.map(({ id }) => id);
    await save.mutateAsync({ ...(values as Opinion), photoIds, version });
    toast(isNew ? '후기를 등록했습니다.' : '후기를 고쳤습니다.');
    onClose();
    return true;
  }

  return (
    <AntdScope>
      <FormDialog<Values>
        title={isNew ? '후기 쓰기' : '후기 수정'}
        submitLabel={isNew ? '후기 등록' : '저장'}
        width={520}
        draft={draft}
        version={isNew ? undefined : subject.version}
        initialValues={valuesOf(subject)}
        onSubmit={(values, { version }) => submit(values, version)}
        onClose={onClose}
      >
        <p className={styles.about}>
          <b>{subject.packageName}</b>
          이름은 첫 글자만 공개됩니다. 호스트가 답글을 달기 전까지 고칠 수 있습니다.
        </p>
        {SCORE_NAMES.map((name) => (
          <FormItem
            key={name}
            name={name}
            label={SCORE_LABELS[name]}
            rules={[required(`${SCORE_LABELS[name]} 점수를 골라 주세요.`)]}
          >
            <ScoreInput label={SCORE_LABELS[name]} />
          </FormItem>
        ))}
        <FormItem
          name="content"
          label="후기 내용"
          rules={[required('후기 내용을 입력해 주세요.'), atMost(REVIEW_MAX_LENGTH)]}
        >
          <Input.TextArea
            rows={4}
            placeholder="일하기에 어땠는지, 다음 사람이 알면 좋을 점을 적어 주세요."
          />
        </FormItem>
        <FormItem
          name="photos"
          label="사진"
          extra={`${MAX_REVIEW_PHOTOS}장까지. 촬영 위치 정보는 지웁니다. 다른 사람의 얼굴이 나온 사진은 피해 주세요.`}
        >
          <PhotoInput isUploading={isUploading} onUploading={setUploading} />
        </FormItem>
      </FormDialog>
    </AntdScope>
  );
}
