import type { PackageDetail, Photo } from '@workation/shared/contracts/catalog/packages';
import { useDialogs } from '@workation/shared/host';
import { loadable } from '@workation/shared/ui/loadable';
import { type ReactNode, useRef, useState } from 'react';
import { businessesOf } from '../booking-panel/selection';

const Gallery = loadable(() => import('../photos/gallery'));

export interface PackageGallery {
  count: number;
  /** `opener` gets the focus back. Without one, the browser gives it to whatever had it. */
  open(photo: Photo | undefined, opener?: HTMLElement | null): void;
  dialog: ReactNode;
}

const captioned = (photos: readonly Photo[], name: string): Photo[] =>
  photos.map((photo) => ({ ...photo, alt: photo.alt || name }));

/** The package's own, then its rooms', then its businesses', each once. */
function photosOf(detail: PackageDetail): Photo[] {
  const all = [
    ...captioned(detail.files, detail.name),
    ...(detail.accommodation?.options.flatMap(({ photo }) => photo ?? []) ?? []),
    ...businessesOf(detail).flatMap(({ files, business }) => captioned(files, business.name)),
  ];
  return all.filter(
    ({ fileUrl }, index) => all.findIndex((one) => one.fileUrl === fileUrl) === index,
  );
}

export function useGallery(detail: PackageDetail): PackageGallery {
  const { toast } = useDialogs();
  const [first, setFirst] = useState<number>();
  const openedFrom = useRef<HTMLElement>(undefined);
  const photos = photosOf(detail);

  function close(): void {
    setFirst(undefined);
    openedFrom.current?.focus({ preventScroll: true });
  }

  return {
    count: photos.length,
    open(photo, opener) {
      openedFrom.current = opener ?? undefined;
      const index = photos.findIndex(({ fileUrl }) => fileUrl === photo?.fileUrl);
      Gallery.preload().then(
        () => setFirst(Math.max(index, 0)),
        () => toast('사진을 크게 열지 못했습니다. 다시 눌러 주세요.', 'error'),
      );
    },
    dialog: first !== undefined && (
      <Gallery name={detail.name} photos={photos} first={first} onClose={close} />
    ),
  };
}
