import type { UploadedPhoto } from '@workation/shared/contracts/catalog-console';
import { MAX_PHOTOS, PHOTO_MAX_MEGABYTES } from '@workation/shared/rules/photos';
import { Callout } from '@workation/shared/ui/callout';
import { Icon } from '@workation/shared/ui/icon';
import Upload from 'antd/es/upload';
import { type ReactNode, useImperativeHandle, useRef } from 'react';
import styles from './photo-list.module.css';
import { useUploadPhotos } from './use-upload-photos';

// Upload's own filter would discard a dropped file of another kind without a word.
const ACCEPT = { format: 'image/jpeg,image/png,image/webp,image/avif', filter: 'native' } as const;

interface PhotoUploadProps {
  label: string;
  /** How many photos there are already. */
  count: number;
  /** There is a place for only one. */
  single?: boolean;
  onUploaded(photo: UploadedPhoto): void;
}

export function PhotoUpload({ label, count, single, onUploaded }: PhotoUploadProps): ReactNode {
  // By the time an upload ends, its business may be in another row, or gone.
  const receiver = useRef<typeof onUploaded>(null);
  useImperativeHandle(receiver, () => onUploaded);
  const upload = useUploadPhotos((photo) => receiver.current?.(photo));

  return (
    <>
      <Upload.Dragger
        multiple={!single}
        className={styles.picker}
        aria-label={label}
        accept={ACCEPT}
        hasControlInside={false}
        showUploadList={false}
        disabled={upload.isPending}
        beforeUpload={(file, files) => {
          if (file === files[0]) upload.mutate({ files, freePlaces: MAX_PHOTOS - count });
          return Upload.LIST_IGNORE;
        }}
      >
        <Icon name="plus" />
        <strong aria-live="polite">{upload.isPending ? '올리는 중입니다' : label}</strong>
        <small>JPEG, PNG, WebP, AVIF · {PHOTO_MAX_MEGABYTES}MB 이하</small>
      </Upload.Dragger>
      {Boolean(upload.data?.length) && (
        <Callout tone="danger">
          {upload.data?.map((refusal, index) => (
            <p key={index}>{refusal}</p>
          ))}
        </Callout>
      )}
    </>
  );
}
