import { errorMessage } from '@workation/shared/client';
import type { Notice, NoticeDraft } from '@workation/shared/contracts/support/notices';
import {
  CancelButton,
  Form,
  FormActions,
  FormItem,
  SubmitButton,
  useForm,
  useWatch,
} from '@workation/shared/forms/form';
import { atMost, required } from '@workation/shared/forms/rules';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { listAddress } from '@workation/shared/lists/list-address';
import { NOTICE_MAX_LENGTH, TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import Checkbox from 'antd/es/checkbox';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { useNoticeChanges } from './use-staff-notices';

/** With no `notice`, it writes a new one. */
export function NoticeForm({ notice }: { notice?: Notice }): ReactNode {
  const dialogs = useDialogs();
  const navigate = useNavigate();
  const draft = `notice-${notice?.id ?? 'new'}`;
  const changes = useNoticeChanges(notice ? undefined : draft);
  const [form] = useForm<NoticeDraft>();
  const { id, title = '', content = '', pinned = false, publishedAt } = notice ?? {};
  const published = publishedAt !== null;
  const willPublish = useWatch('published', form) ?? published;
  const leave = (): void => void navigate(listAddress('/console/notices'));

  async function save(values: NoticeDraft, edit: { version?: number }): Promise<void> {
    await changes.save.mutateAsync({ ...values, ...edit, id });
    dialogs.toast(values.published ? '공지를 게시했습니다.' : '공지를 임시 저장했습니다.');
    leave();
  }

  async function remove(shown: Notice): Promise<void> {
    const options = { detail: '삭제한 공지는 되살릴 수 없습니다.', okLabel: '삭제', danger: true };
    if (!(await dialogs.confirm('이 공지를 삭제하시겠습니까?', options))) return;
    try {
      await changes.remove.mutateAsync(shown);
    } catch (error) {
      return dialogs.alert(errorMessage(error));
    }
    dialogs.toast('공지를 삭제했습니다.');
    leave();
  }

  return (
    <Card>
      <Form
        form={form}
        label="공지 양식"
        draft={draft}
        version={notice?.version}
        ignoreEnter
        initialValues={{ title, content, pinned, published }}
        onSubmit={save}
      >
        <FormItem
          name="title"
          label="제목"
          rules={[required('제목을 입력해 주세요.'), atMost(TITLE_MAX_LENGTH)]}
        >
          <Input />
        </FormItem>
        <FormItem
          name="content"
          label="내용"
          rules={[required('내용을 입력해 주세요.'), atMost(NOTICE_MAX_LENGTH)]}
        >
          <Input.TextArea rows={14} count={{ show: true, max: NOTICE_MAX_LENGTH }} />
        </FormItem>
        <FormItem name="pinned" valuePropName="checked" noStyle>
          <Checkbox>목록 맨 위에 고정</Checkbox>
        </FormItem>
        <FormItem name="published" valuePropName="checked" noStyle>
          <Checkbox>모두에게 공개</Checkbox>
        </FormItem>
        <FormActions>
          {notice && (
            <Button variant="secondary" onClick={() => void remove(notice)}>
              삭제
            </Button>
          )}
          <CancelButton onClick={leave} />
          <SubmitButton>{willPublish ? '게시' : '임시 저장'}</SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}
