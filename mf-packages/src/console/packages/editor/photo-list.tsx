import { MAX_PHOTOS, PHOTO_MAX_MEGABYTES } from '@workation/shared/rules/photos';
import { Callout } from '@workation/shared/ui/callout';
import { inputClass } from '@workation/shared/ui/field';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import type { PhotoForm } from './package-form';
import styles from './photo-list.module.css';
import { useUploadPhotos } from './use-upload-photos';

interface Album {
  photos: PhotoForm[];
}

interface PhotoListProps {
  label: string;
  part: { value: Album; update(change: (current: Album) => Album): void };
}

export function PhotoList({ label, part }: PhotoListProps): ReactNode {
  const { photos } = part.value;
  const change = (next: (current: PhotoForm[]) => PhotoForm[]): void =>
    part.update((album) => ({ photos: next(album.photos) }));
  const upload = useUploadPhotos((photo) => change((all) => [...all, { ...photo, alt: '' }]));

  const move = (photo: PhotoForm, to: number): void =>
    change((all) => {
      const others = all.filter(({ key }) => key !== photo.key);
      return [...others.slice(0, to), photo, ...others.slice(to)];
    });

  return (
    <>
      <ul className={styles.photos}>
        {photos.map((photo, index) => (
          <li key={photo.key} className={styles.photo}>
            <img src={photo.fileUrl} alt={`사진 ${index + 1}`} />
            <div className={styles.tools}>
              <button
                type="button"
                aria-label={`사진 ${index + 1} 앞으로`}
                disabled={index === 0}
                onClick={() => move(photo, index - 1)}
              >
                <Icon name="back" size={16} />
              </button>
              <button
                type="button"
                aria-label={`사진 ${index + 1} 뒤로`}
                disabled={index === photos.length - 1}
                onClick={() => move(photo, index + 1)}
              >
                <Icon name="next" size={16} />
              </button>
              <button
                type="button"
                aria-label={`사진 ${index + 1} 삭제`}
                onClick={() => change((all) => all.filter(({ key }) => key !== photo.key))}
              >
                <Icon name="close" size={16} />
              </button>
            </div>
            <input
              className={inputClass}
              aria-label={`사진 ${index + 1} 설명`}
              placeholder="사진 설명"
              maxLength={100}
              value={photo.alt}
              onChange={({ target: { value: alt } }) =>
                change((all) =>
                  all.map((each) => (each.key === photo.key ? { ...each, alt } : each)),
                )
              }
            />
          </li>
        ))}
        <li className={styles.picker}>
          <Icon name="plus" />
          <strong role="status">{upload.isPending ? '올리는 중입니다' : '사진 추가'}</strong>
          <span>JPEG, PNG, WebP, AVIF · {PHOTO_MAX_MEGABYTES}MB 이하</span>
          <input
            type="file"
            multiple
            aria-label={label}
            accept="image/jpeg,image/png,image/webp,image/avif"
            disabled={upload.isPending}
            onChange={({ target }) => {
              upload.mutate({
                files: [...(target.files ?? [])],
                freePlaces: MAX_PHOTOS - photos.length,
              });
              target.value = '';
            }}
          />
        </li>
      </ul>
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
