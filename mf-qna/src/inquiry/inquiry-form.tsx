import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { attachmentsProblem } from '@workation/shared/rules/attachments';
import { INQUIRY_MAX_LENGTH, TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { FilePicker } from '@workation/shared/ui/file-picker';
import { type ReactNode, useState } from 'react';
import { PostActions } from '../board/post';
import { CheckedForm } from '../drafts/checked-form';
import { TextField, bindText } from '../drafts/fields';
import { textProblem } from '../drafts/text-problem';
import type { Draft } from '../drafts/use-draft';
import { CategoryField } from './category-field';
import type { QuestionValues } from './use-inquiries';

interface InquiryFormProps {
  draft: Draft<QuestionValues>;
  /** The inquiry being edited. */
  saved?: Inquiry;
  onSubmit(files: File[]): Promise<void>;
  onCancel(): void;
  /** Shown under the file picker. */
  children?: ReactNode;
}

export function InquiryForm(props: InquiryFormProps): ReactNode {
  const { draft, saved, onSubmit, onCancel, children } = props;
  const { categoryId, questionTitle, questionContent } = draft.values;
  const [files, setFiles] = useState<File[]>([]);
  const alreadyAttached = saved?.filesUrl.length;
  const problems = {
    categoryId: !categoryId && '문의 유형을 선택해 주세요.',
    questionTitle: textProblem(questionTitle, TITLE_MAX_LENGTH, '제목을 입력해 주세요.'),
    questionContent: textProblem(questionContent, INQUIRY_MAX_LENGTH, '내용을 입력해 주세요.'),
    files: attachmentsProblem(files, alreadyAttached),
  };

  return (
    <Card>
      <CheckedForm problems={problems} onSubmit={() => onSubmit(files)}>
        {({ errorOf, busy }) => {
          const bind = bindText(draft, errorOf);
          return (
            <>
              <CategoryField {...bind('categoryId')} saved={saved} />
              <TextField {...bind('questionTitle')} label="제목" required />
              <TextField
                {...bind('questionContent')}
                label="내용"
                required
                rows={9}
                limit={INQUIRY_MAX_LENGTH}
                placeholder="예약에 관한 문의라면 예약번호를 함께 적어 주세요."
              />
              <FilePicker
                label="첨부파일"
                files={files}
                alreadyAttached={alreadyAttached}
                onChange={setFiles}
              />
              {children}
              <PostActions>
                <Button variant="secondary" onClick={onCancel}>
                  취소
                </Button>
                <Button type="submit" busy={busy}>
                  {saved ? '저장' : '등록'}
                </Button>
              </PostActions>
            </>
          );
        }}
      </CheckedForm>
    </Card>
  );
}
