import type { UploadedPhoto } from '@workation/shared/contracts/catalog-console';
import { FormItem } from '@workation/shared/forms/form';
import { Icon } from '@workation/shared/ui/icon';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { field } from './package-form';
import photoStyles from './photo-list.module.css';
import { PhotoUpload } from './photo-upload';

interface RoomPhotoProps {
  value?: UploadedPhoto | null;
  onChange?(photo: UploadedPhoto | null): void;
}

function RoomPhoto({ value, onChange }: RoomPhotoProps): ReactNode {
  if (!value) {
    return (
      <PhotoUpload
        single
        label="객실 사진 추가"
        count={0}
        onUploaded={(photo) => onChange?.(photo)}
      />
    );
  }
  return (
    <div className={photoStyles.photo}>
      <img src={value.fileUrl} alt="객실 사진" />
      <div className={photoStyles.tools}>
        <button type="button" aria-label="객실 사진 삭제" onClick={() => onChange?.(null)}>
          <Icon name="close" size={16} />
        </button>
      </div>
    </div>
  );
}

/** What a guest compares room types by. */
export function RoomFacts({ row }: { row: number }): ReactNode {
  return (
    <div className={styles.roomFacts}>
      <FormItem {...field('beds', row)}>
        <Input placeholder="퀸 1개, 싱글 1개" />
      </FormItem>
      <FormItem {...field('sizeM2', row)}>
        <Input inputMode="numeric" />
      </FormItem>
      <FormItem name={[row, 'photo']}>
        <RoomPhoto />
      </FormItem>
    </div>
  );
}
