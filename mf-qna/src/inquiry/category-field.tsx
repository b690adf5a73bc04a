import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { Button } from '@workation/shared/ui/button';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import { useCategories } from './use-categories';

/** The category of the `saved` inquiry stays on offer even if staff have since hidden it. */
export function CategoryField({ saved }: { saved?: Inquiry }): ReactNode {
  const categories = useCategories();
  const names = new Map(categories.data?.map(({ id, categoryName }) => [id, categoryName]));
  if (saved) names.set(saved.categoryId, saved.categoryName);
  const prompt = categories.isPending ? '불러오는 중…' : '선택해 주세요';
  const loadError = categories.isError ? (
    <span role="alert">
      문의 유형을 불러오지 못했습니다.{' '}
      <Button variant="secondary" size="small" onClick={() => void categories.refetch()}>
        다시 시도
      </Button>
    </span>
  ) : undefined;

  return (
    <FormItem
      name="categoryId"
      label="문의 유형"
      rules={[required('문의 유형을 선택해 주세요.')]}
      extra={loadError}
    >
      <Select
        // The button that opened the editor is gone, and focus would go with it.
        autoFocus={saved !== undefined}
        placeholder={prompt}
        options={[...names].map(([value, label]) => ({ value, label }))}
        // A restored draft knows its category only by number.
        labelRender={({ label }) => label ?? prompt}
      />
    </FormItem>
  );
}
