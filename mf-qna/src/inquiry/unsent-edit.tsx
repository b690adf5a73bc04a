import { useDraft } from '@workation/shared/forms/use-draft';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { PostText } from '../post/post';
import { type QuestionValues, draftNameOf } from './use-inquiries';

/** An edit that an answer overtook. It can no longer be saved, but it can be copied. */
export function UnsentEdit({ id }: { id: number }): ReactNode {
  const { restored, drop } = useDraft<{ values: QuestionValues }>(draftNameOf(id));
  if (!restored) return null;
  const { questionTitle, questionContent } = restored.values;
  return (
    <Card
      title="저장되지 않은 수정 내용"
      actions={
        <Button variant="secondary" size="small" onClick={drop}>
          지우기
        </Button>
      }
    >
      <p>고치는 사이에 답변이 등록되었습니다. 더 물어볼 내용은 복사해서 새 문의로 남겨 주세요.</p>
      <PostText>{`${questionTitle}\n\n${questionContent}`}</PostText>
    </Card>
  );
}
