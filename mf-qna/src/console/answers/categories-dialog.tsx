import { errorMessage } from '@workation/shared/client';
import { Dialog } from '@workation/shared/forms/dialog';
import { Form, FormActions, FormItem, SubmitButton, useForm } from '@workation/shared/forms/form';
import { atMost, required } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { CATEGORY_MAX_LENGTH } from '@workation/shared/rules/support';
import { Callout } from '@workation/shared/ui/callout';
import { QueryState } from '@workation/shared/ui/states';
import Input from 'antd/es/input';
import Switch from 'antd/es/switch';
import type { ReactNode } from 'react';
import styles from './categories.module.css';
import { type StaffCategory, useSaveCategory, useStaffCategories } from './use-staff-categories';

/** With no `category`, the row adds one. */
function CategoryRow({ category }: { category?: StaffCategory }): ReactNode {
  const dialogs = useDialogs();
  const save = useSaveCategory();
  const toggle = useSaveCategory();
  const [form] = useForm<{ categoryName: string }>();
  const label = category?.categoryName ?? '새 유형';

  return (
    <Form
      form={form}
      className={styles.row}
      version={category?.version}
      initialValues={{ categoryName: category?.categoryName ?? '' }}
      onSubmit={async (values, { version }) => {
        toggle.reset();
        await save.mutateAsync({ active: true, ...category, ...values, version });
        dialogs.toast('문의 유형을 저장했습니다.');
        if (!category) form.setFieldValue('categoryName', '');
      }}
    >
      <FormItem
        name="categoryName"
        rules={[required('유형 이름을 입력해 주세요.'), atMost(CATEGORY_MAX_LENGTH)]}
      >
        <Input aria-label={`${label} 이름`} placeholder="새 유형" />
      </FormItem>
      <FormActions>
        {category && (
          <Switch
            aria-label={`${label} 사용`}
            checked={category.active}
            onChange={(active) => toggle.mutate({ ...category, active })}
          />
        )}
        <SubmitButton variant="secondary">{category ? '저장' : '추가'}</SubmitButton>
      </FormActions>
      {toggle.error && <Callout tone="danger">{errorMessage(toggle.error)}</Callout>}
    </Form>
  );
}

export function CategoriesDialog({ onClose }: { onClose(): void }): ReactNode {
  const categories = useStaffCategories();
  return (
    <Dialog title="문의 유형 관리" width={520} onClose={onClose}>
      <p>끈 유형은 새 문의에서 고를 수 없고, 이미 접수된 문의에는 그대로 남습니다.</p>
      <QueryState query={categories}>
        {(all) => all.map((category) => <CategoryRow key={category.id} category={category} />)}
      </QueryState>
      <CategoryRow />
    </Dialog>
  );
}
