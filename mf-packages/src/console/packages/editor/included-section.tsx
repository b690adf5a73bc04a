import { FormItem } from '@workation/shared/forms/form';
import { Card } from '@workation/shared/ui/card';
import Input from 'antd/es/input';
import Switch from 'antd/es/switch';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { field } from './package-form';

export function IncludedSection(): ReactNode {
  return (
    <Card title="포함 사항과 편의">
      <FormItem
        {...field('included')}
        extra="한 줄에 하나씩 적어 주세요. 옵션으로 따로 파는 것은 적지 않습니다."
      >
        <Input.TextArea rows={4} placeholder={'객실 와이파이\n수건과 세면도구'} />
      </FormItem>
      <div className={styles.narrowColumns}>
        {['parking', 'pets'].map((name) => (
          <FormItem key={name} {...field(name)}>
            <Switch />
          </FormItem>
        ))}
      </div>
    </Card>
  );
}
