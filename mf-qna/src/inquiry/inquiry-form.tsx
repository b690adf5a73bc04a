import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import {
  CancelButton,
  Form,
  FormActions,
  FormItem,
  SubmitButton,
} from '@workation/shared/forms/form';
import { atMost, check, required } from '@workation/shared/forms/rules';
import { attachmentsProblem } from '@workation/shared/rules/attachments';
import { INQUIRY_MAX_LENGTH, TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Card } from '@workation/shared/ui/card';
import { FilePicker } from '@workation/shared/ui/file-picker';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { CategoryField } from './category-field';
import type { QuestionValues } from './use-inquiries';

interface InquiryFormProps {
  /** The inquiry being edited. */
  saved?: Inquiry;
  draft: string;
  placeholder?: string;
  /** Resolves to whether it was saved. */
  onSubmit(values: QuestionValues, edit: { version?: number }): Promise<boolean>;
  onCancel(): void;
  /** Shown under the file picker. */
  children?: ReactNode;
}

export function InquiryForm(props: InquiryFormProps): ReactNode {
  const { saved, draft, placeholder, onSubmit, onCancel, children } = props;
  const { categoryId, questionTitle = '', questionContent = '' } = saved ?? {};
  const alreadyAttached = saved?.filesUrl.length;
  return (
    <Card>
      <Form<QuestionValues>
        label="문의 양식"
        draft={draft}
        version={saved?.textVersion}
        ignoreEnter
        initialValues={{ categoryId, questionTitle, questionContent, files: [] }}
        onSubmit={onSubmit}
      >
        <CategoryField saved={saved} />
        <FormItem
          name="questionTitle"
          label="제목"
          rules={[required('제목을 입력해 주세요.'), atMost(TITLE_MAX_LENGTH)]}
        >
          <Input />
        </FormItem>
        <FormItem
          name="questionContent"
          label="내용"
          rules={[required('내용을 입력해 주세요.'), atMost(INQUIRY_MAX_LENGTH)]}
        >
          <Input.TextArea
            rows={9}
            count={{ show: true, max: INQUIRY_MAX_LENGTH }}
            placeholder={placeholder}
          />
        </FormItem>
        <FormItem
          name="files"
          valuePropName="files"
          noStyle
          rules={[check((files: File[]) => attachmentsProblem(files, alreadyAttached))]}
        >
          <FilePicker label="첨부파일" alreadyAttached={alreadyAttached} />
        </FormItem>
        {children}
        <FormActions>
          <CancelButton onClick={onCancel} />
          <SubmitButton>{saved ? '저장' : '등록'}</SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}
