import type { Photo } from '@workation/shared/contracts/catalog/packages';
import { Icon } from '@workation/shared/ui/icon';
import {
  type KeyboardEvent,
  type ReactNode,
  type UIEvent,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import styles from './gallery.module.css';

export interface GalleryProps {
  /** What the photos show. */
  name: string;
  /** Each `alt` is also the photo's caption. */
  photos: readonly Photo[];
  first: number;
  onClose(): void;
}

/** Full screen. The photos lie in a row that the browser scrolls, so a swipe needs no script. */
export default function Gallery({ name, photos, first, onClose }: GalleryProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const row = useRef<HTMLDivElement>(null);
  const thumbnails = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(first);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    row.current?.children[first]?.scrollIntoView();
  }, [first]);

  useEffect(() => {
    const thumbnail = thumbnails.current?.children[current];
    thumbnail?.scrollIntoView({ block: 'nearest', inline: 'center' });
    // Only the current one is a stop for the Tab key, so the focus goes with it.
    if (thumbnails.current?.contains(document.activeElement)) (thumbnail as HTMLElement).focus();
  }, [current]);

  function show(wanted: number): void {
    const index = (wanted + photos.length) % photos.length;
    setCurrent(index);
    row.current?.children[index]?.scrollIntoView();
  }

  function followKey(event: KeyboardEvent): void {
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(to);
  }

  function followSwipe({ currentTarget: { scrollLeft, clientWidth } }: UIEvent): void {
    if (clientWidth > 0) setCurrent(Math.round(scrollLeft / clientWidth));
  }

  return (
    <dialog
      ref={dialog}
      className={styles.gallery}
      aria-label={`${name} 사진 전체 보기`}
      onClose={onClose}
      onKeyDown={followKey}
    >
      <div className={styles.top}>
        <p role="status">
          <b>
            {current + 1} / {photos.length}
          </b>{' '}
          {photos[current]?.alt}
        </p>
        <button type="button" aria-label="닫기" onClick={() => dialog.current?.close()}>
          <Icon name="close" size={24} />
        </button>
      </div>
      <div className={styles.stage}>
        <div
          ref={row}
          className={styles.row}
          role="group"
          aria-label="큰 사진"
          tabIndex={0}
          onScroll={followSwipe}
        >
          {photos.map(({ fileUrl, srcSet, alt }, index) => (
            <div key={fileUrl} aria-hidden={index !== current}>
              {Math.abs(index - current) <= 1 && (
                <img sizes="100vw" srcSet={srcSet} src={fileUrl} alt={alt} draggable={false} />
              )}
            </div>
          ))}
        </div>
        {photos.length > 1 && (
          <>
            <button type="button" aria-label="이전 사진" onClick={() => show(current - 1)}>
              <Icon name="back" size={24} />
            </button>
            <button type="button" aria-label="다음 사진" onClick={() => show(current + 1)}>
              <Icon name="next" size={24} />
            </button>
          </>
        )}
      </div>
      <div ref={thumbnails} className={styles.thumbnails}>
        {photos.map(({ fileUrl, srcSet, alt }, index) => (
          <button
            key={fileUrl}
            type="button"
            aria-label={`${index + 1}번째 사진: ${alt}`}
            aria-current={index === current}
            tabIndex={index === current ? 0 : -1}
            onClick={() => show(index)}
          >
            <img loading="lazy" sizes="72px" srcSet={srcSet} src={fileUrl} alt="" />
          </button>
        ))}
      </div>
    </dialog>
  );
}
