import { api, errorMessage } from '@workation/shared/client';
import type { ReviewPhoto } from '@workation/shared/contracts/reviews';
import { useAction } from '@workation/shared/forms/use-action';
import { PHOTO_MAX_BYTES, PHOTO_MAX_MEGABYTES } from '@workation/shared/rules/photos';
import { MAX_REVIEW_PHOTOS } from '@workation/shared/rules/reviews';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './write.module.css';

interface PhotoInputProps {
  id?: string;
  value?: ReviewPhoto[];
  onChange?(photos: ReviewPhoto[]): void;
  isUploading: boolean;
  onUploading(isUploading: boolean): void;
}

function problemWith(file: File, count: number): string | undefined {
  if (count >= MAX_REVIEW_PHOTOS) return `사진은 ${MAX_REVIEW_PHOTOS}장까지 올릴 수 있습니다.`;
  if (file.size > PHOTO_MAX_BYTES) return `${PHOTO_MAX_MEGABYTES}MB 이하만 올릴 수 있습니다.`;
}

/** Each photo is uploaded as it is chosen, so a draft keeps it and a refusal names the file. */
export function PhotoInput(props: PhotoInputProps): ReactNode {
  const { id, value: photos = [], onChange, isUploading, onUploading } = props;
  const input = useRef<HTMLInputElement>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const upload = useAction({
    send: (file: File, { headers }) => api('POST /api/reviews/photos', { files: [file], headers }),
  });
  // An upload that ends after the dialog has closed must not bring a dropped draft back.
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function add(files: File[]): Promise<void> {
    let all = photos;
    const refused: string[] = [];
    setProblems([]);
    onUploading(true);
    for (const file of files) {
      const outcome =
        problemWith(file, all.length) ??
        (await upload.mutateAsync(file).catch((error: unknown) => errorMessage(error)));
      if (!isOpen.current) return;
      if (typeof outcome === 'string') refused.push(`${file.name.normalize('NFC')}: ${outcome}`);
      else onChange?.((all = [...all, outcome]));
    }
    setProblems(refused);
    onUploading(false);
  }

  return (
    <div className={styles.photoInput}>
      {photos.map((photo, index) => (
        <span key={photo.id} className={styles.photo}>
          <img src={photo.thumbnailUrl} alt={`올린 사진 ${index + 1}`} />
          <Button
            variant="quiet"
            size="small"
            aria-label={`사진 ${index + 1} 빼기`}
            disabled={isUploading}
            onClick={() => onChange?.(photos.filter((one) => one !== photo))}
          >
            빼기
          </Button>
        </span>
      ))}
      <input
        ref={input}
        id={id}
        hidden
        type="file"
        multiple
        disabled={isUploading}
        accept="image/jpeg,image/png,image/webp,image/avif"
        onChange={({ target }) => {
          void add([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {photos.length < MAX_REVIEW_PHOTOS && (
        <Button variant="secondary" busy={isUploading} onClick={() => input.current?.click()}>
          <Icon name="plus" size={16} />
          사진 추가
        </Button>
      )}
      {problems.length > 0 && (
        <div className={styles.problems}>
          <Callout tone="danger">{problems.join('\n')}</Callout>
        </div>
      )}
    </div>
  );
}
