import type { ReviewPhoto } from '@workation/shared/contracts/reviews';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useState } from 'react';
import styles from './review.module.css';

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

const showModal = (dialog: HTMLDialogElement | null): void => {
  if (!dialog?.open) dialog?.showModal();
};

interface ViewerProps {
  photos: ReviewPhoto[];
  first: number;
  onClose(): void;
}

function Viewer({ photos, first, onClose }: ViewerProps): ReactNode {
  const [index, setIndex] = useState(first);
  const move = (step = 0): void => setIndex((index + step + photos.length) % photos.length);
  return (
    <dialog
      ref={showModal}
      className={styles.viewer}
      aria-label="후기 사진"
      onClose={onClose}
      onKeyDown={({ key }) => move(ARROW_STEPS[key])}
    >
      <form method="dialog">
        <span aria-live="polite">
          {index + 1} / {photos.length}
        </span>
        {photos.length > 1 && (
          <>
            <Button variant="secondary" aria-label="이전 사진" onClick={() => move(-1)}>
              <Icon name="back" />
            </Button>
            <Button variant="secondary" aria-label="다음 사진" onClick={() => move(1)}>
              <Icon name="next" />
            </Button>
          </>
        )}
        <Button type="submit" variant="secondary">
          닫기
        </Button>
      </form>
      <img src={photos[index]?.fileUrl} alt={`후기 사진 ${index + 1}`} />
    </dialog>
  );
}

/** Thumbnails, each of which opens its photo over the page. */
export function Photos({ photos }: { photos: ReviewPhoto[] }): ReactNode {
  const [opened, setOpened] = useState<number>();
  if (photos.length === 0) return null;
  return (
    <div className={styles.photos}>
      {photos.map(({ id, thumbnailUrl }, index) => (
        <button key={id} type="button" onClick={() => setOpened(index)}>
          <img src={thumbnailUrl} alt={`후기 사진 ${index + 1} 크게 보기`} loading="lazy" />
        </button>
      ))}
      {opened !== undefined && (
        <Viewer photos={photos} first={opened} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}
