import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { type ReactNode, useRef } from 'react';
import { Carousel } from '../photos/carousel';
import styles from './detail-view.module.css';
import type { PackageGallery } from './use-gallery';

const PHOTO_SIZES = '(min-width: 960px) 728px, 92vw';

export function CoverPhotos({
  detail: { name, files },
  gallery,
}: {
  detail: PackageDetail;
  gallery: PackageGallery;
}): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const openAt = (index: number): void => gallery.open(files[index], button.current);
  const hasPhotos = gallery.count > 0;
  return (
    <div className={styles.gallery}>
      <Carousel
        name={name}
        photos={files}
        sizes={PHOTO_SIZES}
        urgent
        onOpen={hasPhotos ? openAt : undefined}
      />
      {hasPhotos && (
        <button ref={button} type="button" className={styles.allPhotos} onClick={() => openAt(0)}>
          사진 {gallery.count}장 보기
        </button>
      )}
    </div>
  );
}
