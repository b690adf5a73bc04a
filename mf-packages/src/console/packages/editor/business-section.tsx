import { FormItem } from '@workation/shared/forms/form';
import { useDialogs } from '@workation/shared/host';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { loadable } from '@workation/shared/ui/loadable';
import Input from 'antd/es/input';
import Switch from 'antd/es/switch';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { OptionList } from './option-list';
import { field } from './package-form';
import { PhotoList } from './photo-list';
import { PinFields } from './pin-fields';
import { useValue } from './use-value';

const RichText = loadable(() => import('./rich-text'), <div className={styles.textToCome} />);

interface BusinessSectionProps {
  index: number;
  category: string;
  onRemove(): void;
}

export function BusinessSection({ index, category, onRemove }: BusinessSectionProps): ReactNode {
  const { confirm } = useDialogs();
  const name = useValue<string>('businesses', index, 'name');
  const kind = categoryLabel(category);

  const remove = async (): Promise<void> => {
    const detail = '옵션과 사진도 함께 빠지며, 저장해야 반영됩니다.';
    const options = { detail, okLabel: '빼기', danger: true };
    if (await confirm(`${name || kind} 항목을 패키지에서 빼시겠습니까?`, options)) onRemove();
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
          <FormItem name={[index, 'name']} label="업체 이름" required>
            <Input />
          </FormItem>
          <FormItem {...field('address', index)}>
            <Input />
          </FormItem>
        </div>
        <PinFields business={index} />
        {category === 'OFFICE' && (
          <div className={styles.narrowColumns}>
            {['desks', 'monitors', 'meetingRooms', 'wifiMbps'].map((count) => (
              <FormItem key={count} {...field(count, index)}>
                <Input inputMode="numeric" />
              </FormItem>
            ))}
            <FormItem {...field('hours', index)}>
              <Input placeholder="09:00~18:00" />
            </FormItem>
            <FormItem {...field('openAllDay', index)}>
              <Switch />
            </FormItem>
          </div>
        )}
        <FormItem {...field('detail', index)}>
          <RichText aria-label="상세 소개" />
        </FormItem>
        <OptionList business={index} isRooms={category === 'ACCOMMODATION'} />
        <div className={styles.group}>
          <h3>사진</h3>
          <PhotoList business={index} label={`${kind} 사진 추가`} />
        </div>
      </Card>
    </div>
  );
}
