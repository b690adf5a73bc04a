import { errorMessage } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';
import { CATEGORY_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { QueryState } from '@workation/shared/ui/states';
import Input from 'antd/es/input';
import Modal from 'antd/es/modal';
import Switch from 'antd/es/switch';
import { type ReactNode, useState } from 'react';
import styles from './categories.module.css';
import { type StaffCategory, useSaveCategory, useStaffCategories } from './use-staff-categories';

/** With no `category`, the row adds one. */
function CategoryRow({ category }: { category?: StaffCategory }): ReactNode {
  const dialogs = useDialogs();
  const save = useSaveCategory();
  const [name, setName] = useState(category?.categoryName ?? '');
  const label = category?.categoryName ?? '새 유형';

  const onSuccess = (): void => {
    dialogs.toast('문의 유형을 저장했습니다.');
    if (!category) setName('');
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ active: true, ...category, categoryName: name }, { onSuccess });
      }}
    >
      <div className={styles.row}>
        <Input
          aria-label={`${label} 이름`}
          placeholder="새 유형"
          maxLength={CATEGORY_MAX_LENGTH}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {category && (
          <Switch
            aria-label={`${label} 사용`}
            checked={category.active}
            onChange={(active) => save.mutate({ ...category, active })}
          />
        )}
        <Button type="submit" variant="secondary" size="small" busy={save.isPending}>
          {category ? '저장' : '추가'}
        </Button>
      </div>
      {save.error && <Callout tone="danger">{errorMessage(save.error)}</Callout>}
    </form>
  );
}

export function CategoriesDialog({ open, onClose }: { open: boolean; onClose(): void }): ReactNode {
  const categories = useStaffCategories();
  return (
    <Modal open={open} title="문의 유형 관리" footer={null} destroyOnHidden onCancel={onClose}>
      <div className={styles.rows}>
        <p>끈 유형은 새 문의에서 고를 수 없고, 이미 접수된 문의에는 그대로 남습니다.</p>
        <QueryState query={categories}>
          {(all) => all.map((category) => <CategoryRow key={category.id} category={category} />)}
        </QueryState>
        <CategoryRow />
      </div>
    </Modal>
  );
}
