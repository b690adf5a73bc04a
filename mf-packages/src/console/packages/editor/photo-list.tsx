import { FormItem, FormList, useFormInstance } from '@workation/shared/forms/form';
import { Icon } from '@workation/shared/ui/icon';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import styles from './photo-list.module.css';
import { PhotoUpload } from './photo-upload';

/** A business's photos, or with none, the package's own. */
export function PhotoList({ label, business }: { label: string; business?: number }): ReactNode {
  const form = useFormInstance();
  const name = business === undefined ? ['photos'] : [business, 'photos'];
  const path = business === undefined ? name : ['businesses', ...name];

  return (
    <FormList name={name}>
      {(rows, { add, move, remove }) => (
        <div className={styles.photos}>
          {rows.map(({ key, name: row }) => {
            const photo = `사진 ${row + 1}`;
            return (
              <div key={key} className={styles.photo}>
                <img src={form.getFieldValue([...path, row, 'fileUrl'])} alt={photo} />
                <div className={styles.tools}>
                  <button
                    type="button"
                    aria-label={`${photo} 앞으로`}
                    disabled={row === 0}
                    onClick={() => move(row, row - 1)}
                  >
                    <Icon name="back" size={16} />
                  </button>
                  <button
                    type="button"
                    aria-label={`${photo} 뒤로`}
                    disabled={row === rows.length - 1}
                    onClick={() => move(row, row + 1)}
                  >
                    <Icon name="next" size={16} />
                  </button>
                  <button type="button" aria-label={`${photo} 삭제`} onClick={() => remove(row)}>
                    <Icon name="close" size={16} />
                  </button>
                </div>
                <FormItem name={[row, 'alt']}>
                  <Input aria-label={`${photo} 설명`} placeholder="사진 설명" maxLength={100} />
                </FormItem>
              </div>
            );
          })}
          <PhotoUpload
            label={label}
            count={rows.length}
            onUploaded={(photo) => add({ ...photo, alt: '' })}
          />
        </div>
      )}
    </FormList>
  );
}
