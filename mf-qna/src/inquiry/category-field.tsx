import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import type { ReactNode } from 'react';
import { useCategories } from './use-categories';

interface CategoryFieldProps {
  value: string;
  /** Its category stays on offer even if staff have since hidden it. */
  saved?: Inquiry;
  error?: string | null;
  onChange(value: string): void;
}

export function CategoryField({ value, saved, error, onChange }: CategoryFieldProps): ReactNode {
  const categories = useCategories();
  const names = new Map(categories.data?.map(({ id, categoryName }) => [id, categoryName]));
  if (saved) names.set(saved.categoryId, saved.categoryName);
  const loadError = categories.isError && '문의 유형을 불러오지 못했습니다.';

  return (
    <Field label="문의 유형" required error={loadError || error}>
      {(control) => (
        <>
          <select
            {...control}
            name="categoryId"
            // The button that opened the editor is gone, and focus would go with it.
            autoFocus={saved !== undefined}
            className={inputClass}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          >
            <option value="">{categories.isPending ? '불러오는 중…' : '선택해 주세요'}</option>
            {[...names].map(([id, name]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          {loadError && (
            <Button variant="secondary" size="small" onClick={() => void categories.refetch()}>
              다시 시도
            </Button>
          )}
        </>
      )}
    </Field>
  );
}
