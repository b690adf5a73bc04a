import { useDialogs } from '@workation/shared/host';
import { CATEGORY_LABELS, type Category, categoryLabel } from '@workation/shared/rules/catalog';
import { MAX_BUSINESSES } from '@workation/shared/rules/publishing';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { TextField } from './form-fields';
import { type FormPart, type ListItem, bind, itemsOf } from './form-part';
import { OptionList } from './option-list';
import { type BusinessForm, type PackageForm, newBusiness } from './package-form';
import { PhotoList } from './photo-list';
import { PinFields } from './pin-fields';
import { RichTextField } from './rich-text-field';

const ADDABLE: { category: Category; isSingle: boolean }[] = [
  { category: 'ACCOMMODATION', isSingle: true },
  { category: 'OFFICE', isSingle: true },
  { category: 'RESTAURANT', isSingle: false },
  { category: 'ACTIVITY', isSingle: false },
];

function BusinessSection({ part }: { part: ListItem<BusinessForm> }): ReactNode {
  const { confirm } = useDialogs();
  const { category, name } = part.value;
  const kind = categoryLabel(category);

  const remove = async (): Promise<void> => {
    const detail = '옵션과 사진도 함께 빠지며, 저장해야 반영됩니다.';
    if (
      await confirm(`${name || kind} 항목을 패키지에서 빼시겠습니까?`, {
        detail,
        okLabel: '빼기',
        danger: true,
      })
    )
      part.remove();
  };

  return (
    <div role="group" aria-label={kind}>
      <Card
        title={name ? `${kind} · ${name}` : kind}
        actions={
          <Button variant="quiet" size="small" onClick={remove}>
            {kind} 빼기
          </Button>
        }
      >
        <div className={styles.columns}>
          <TextField {...bind(part, 'name')} label="업체 이름" required />
          <TextField {...bind(part, 'address')} />
        </div>
        <PinFields part={part} />
        {category === 'OFFICE' && (
          <div className={styles.narrowColumns}>
            <TextField {...bind(part, 'desks')} inputMode="numeric" />
            <TextField {...bind(part, 'monitors')} inputMode="numeric" />
            <TextField {...bind(part, 'meetingRooms')} inputMode="numeric" />
            <TextField {...bind(part, 'hours')} placeholder="09:00~18:00" />
          </div>
        )}
        <RichTextField {...bind(part, 'detail')} />
        <OptionList part={part} />
        <div className={styles.group}>
          <h3>사진</h3>
          <PhotoList part={part} label={`${kind} 사진 추가`} />
        </div>
      </Card>
    </div>
  );
}

export function BusinessSections({ part }: { part: FormPart<PackageForm> }): ReactNode {
  const present = part.value.businesses.map(({ category }) => category);
  const add = (category: Category): void => {
    const business = newBusiness(category, part.value.address);
    part.update(({ businesses }) => ({ businesses: [...businesses, business] }));
    const name = `businesses.${present.length}.name`;
    requestAnimationFrame(() => document.getElementsByName(name)[0]?.focus());
  };

  return (
    <>
      {itemsOf(part, 'businesses').map((business) => (
        <BusinessSection key={business.value.id} part={business} />
      ))}
      <div className={styles.adders}>
        {ADDABLE.filter(({ category, isSingle }) => !isSingle || !present.includes(category)).map(
          ({ category }) => (
            <Button
              key={category}
              variant="secondary"
              disabled={present.length >= MAX_BUSINESSES}
              onClick={() => add(category)}
            >
              <Icon name="plus" size={16} />
              {CATEGORY_LABELS[category]} 추가
            </Button>
          ),
        )}
      </div>
    </>
  );
}
