import { FormList, useFormInstance } from '@workation/shared/forms/form';
import { CATEGORY_LABELS, type Category } from '@workation/shared/rules/catalog';
import { MAX_BUSINESSES } from '@workation/shared/rules/publishing';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import { BusinessSection } from './business-section';
import styles from './editor.module.css';
import { type PackageForm, newBusiness } from './package-form';

const SINGLE: Category[] = ['ACCOMMODATION', 'OFFICE'];
const ADDABLE: Category[] = [...SINGLE, 'RESTAURANT', 'ACTIVITY'];

export function BusinessSections(): ReactNode {
  const form = useFormInstance();
  return (
    <FormList name="businesses">
      {(_, { add, remove }) => {
        const { businesses } = form.getFieldsValue(true) as PackageForm;
        const isTaken = (kind: Category): boolean =>
          SINGLE.includes(kind) && businesses.some(({ category }) => category === kind);
        const append = (category: Category): void => {
          add(newBusiness(category, form.getFieldValue('address')));
          requestAnimationFrame(() => form.focusField(['businesses', businesses.length, 'name']));
        };
        return (
          <>
            {/* Keyed by id, since a merge can move a row while its photos are on their way. */}
            {businesses.map(({ id, category }, index) => (
              <BusinessSection
                key={id}
                index={index}
                category={category}
                onRemove={() => remove(index)}
              />
            ))}
            <div className={styles.adders}>
              {ADDABLE.filter((category) => !isTaken(category)).map((category) => (
                <Button
                  key={category}
                  variant="secondary"
                  disabled={businesses.length >= MAX_BUSINESSES}
                  onClick={() => append(category)}
                >
                  <Icon name="plus" size={16} />
                  {CATEGORY_LABELS[category]} 추가
                </Button>
              ))}
            </div>
          </>
        );
      }}
    </FormList>
  );
}
