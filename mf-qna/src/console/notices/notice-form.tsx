import { errorMessage } from '@workation/shared/client';
import type { Notice } from '@workation/shared/contracts/support/notices';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { NOTICE_MAX_LENGTH, TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { PostActions } from '../../board/post';
import { CheckedForm } from '../../drafts/checked-form';
import { CheckField, TextField, bindText } from '../../drafts/fields';
import { textProblem } from '../../drafts/text-problem';
import { useDraft } from '../../drafts/use-draft';
import { useNoticeChanges } from './use-staff-notices';

/** With no `notice`, it writes a new one. */
export function NoticeForm({ notice }: { notice?: Notice }): ReactNode {
  const dialogs = useDialogs();
  const navigate = useNavigate();
  const changes = useNoticeChanges();
  const { id, title = '', content = '' } = notice ?? {};
  const draft = useDraft(`notice-${id ?? 'new'}`, { title, content });
  const [pinned, setPinned] = useState(notice?.pinned ?? false);
  const [published, setPublished] = useState(notice?.publishedAt !== null);
  const problems = {
    title: textProblem(draft.values.title, TITLE_MAX_LENGTH, '제목을 입력해 주세요.'),
    content: textProblem(draft.values.content, NOTICE_MAX_LENGTH, '내용을 입력해 주세요.'),
  };

  function leave(): void {
    draft.discard();
    void navigate('/console/notices');
  }

  const finish = (change: Promise<void>, outcome: string): Promise<void> =>
    change.then(
      () => {
        dialogs.toast(outcome);
        leave();
      },
      (error: unknown) => dialogs.alert(errorMessage(error)),
    );

  const save = (): Promise<void> =>
    finish(
      changes.save(id, { ...draft.values, pinned, published }),
      published ? '공지를 게시했습니다.' : '공지를 임시 저장했습니다.',
    );

  async function remove(noticeId: number): Promise<void> {
    const options = { detail: '삭제한 공지는 되살릴 수 없습니다.', okLabel: '삭제', danger: true };
    if (await dialogs.confirm('이 공지를 삭제하시겠습니까?', options)) {
      await finish(changes.remove(noticeId), '공지를 삭제했습니다.');
    }
  }

  return (
    <Card>
      <CheckedForm problems={problems} onSubmit={save}>
        {({ errorOf, busy }) => {
          const bind = bindText(draft, errorOf);
          return (
            <>
              <TextField {...bind('title')} label="제목" required />
              <TextField
                {...bind('content')}
                label="내용"
                required
                rows={14}
                limit={NOTICE_MAX_LENGTH}
              />
              <CheckField label="목록 맨 위에 고정" checked={pinned} onChange={setPinned} />
              <CheckField label="모두에게 공개" checked={published} onChange={setPublished} />
              <PostActions>
                {id && (
                  <Button variant="secondary" onClick={() => void remove(id)}>
                    삭제
                  </Button>
                )}
                <Button variant="secondary" onClick={leave}>
                  취소
                </Button>
                <Button type="submit" busy={busy}>
                  {published ? '게시' : '임시 저장'}
                </Button>
              </PostActions>
            </>
          );
        }}
      </CheckedForm>
    </Card>
  );
}
