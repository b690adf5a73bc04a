import type { Photo } from '@workation/shared/contracts/catalog/packages';
import { Icon } from '@workation/shared/ui/icon';
import { useWhenIdle } from '@workation/shared/ui/when-idle';
import { type MouseEvent, type ReactNode, useCallback, useRef, useState } from 'react';
import type Slick from 'react-slick';
import { REDUCED_MOTION, useMediaQuery } from '../media/use-media-query';
import styles from './carousel.module.css';
import { NoPhoto } from './no-photo';
import { useSlider } from './use-slider';

const SLIDE_INTERVAL_MS = 5000;
const SLIDE_MS = 450;
/** A press that travels further than this is a drag, not a click. */
const CLICK_SLOP_PX = 6;

interface CarouselProps {
  /** What the photos show. */
  name: string;
  photos: readonly Photo[];
  sizes: string;
  /** The first photo is the page's main picture. */
  urgent?: boolean;
  /** The photo on show was clicked. */
  onOpen?(index: number): void;
}

export function Carousel({ name, photos, sizes, urgent, onOpen }: CarouselProps): ReactNode {
  const slider = useRef<Slick>(null);
  const pressedAt = useRef(0);
  const reducesMotion = useMediaQuery(REDUCED_MOTION);
  const [wantsPlay, setWantsPlay] = useState<boolean>();
  const [isHovered, setHovered] = useState(false);
  const [current, setCurrent] = useState(0);
  const [firstSlide, setFirstSlide] = useState(0);
  // The later photos wait, so that the first has the network to itself.
  const [isWarm, setWarm] = useState(false);
  useWhenIdle(useCallback(async () => setWarm(true), []));
  const [hasPhotoShown, setPhotoShown] = useState(false);
  const Slider = useSlider(photos.length > 1 && (hasPhotoShown || isWarm));

  const isPlaying = wantsPlay ?? !reducesMotion;
  const slides = photos.map(({ fileUrl, srcSet, alt }, index) => (
    <div key={index} className={styles.slide}>
      {(index === 0 || isWarm) && (
        <img
          loading={urgent ? 'eager' : 'lazy'}
          fetchPriority={urgent && index === 0 ? 'high' : 'auto'}
          sizes={sizes}
          srcSet={srcSet}
          src={fileUrl}
          alt={alt || `${name} 사진 ${index + 1}`}
          draggable={false}
        />
      )}
    </div>
  ));

  function openUnlessDragged({ clientX }: MouseEvent): void {
    if (Math.abs(clientX - pressedAt.current) <= CLICK_SLOP_PX) onOpen?.(current);
  }

  const go = (step: 1 | -1) => () => {
    setWarm(true);
    if (slider.current) return slider.current[step === 1 ? 'slickNext' : 'slickPrev']();
    const next = (current + step + photos.length) % photos.length;
    setCurrent(next);
    setFirstSlide(next);
  };

  return (
    <div
      className={styles.carousel}
      role="group"
      aria-label={`${name} 사진`}
      onPointerEnter={({ pointerType }) => {
        setWarm(true);
        setHovered(pointerType === 'mouse');
      }}
      onPointerLeave={() => setHovered(false)}
    >
      <div
        className={styles.stage}
        data-opens={!!onOpen}
        onMouseDown={(event) => {
          pressedAt.current = event.clientX;
          // Otherwise the slide takes the focus, and carries it out of sight.
          event.preventDefault();
        }}
        onClick={openUnlessDragged}
        onLoad={() => setPhotoShown(true)}
      >
        {Slider && photos.length > 1 ? (
          <Slider
            ref={slider}
            infinite
            initialSlide={firstSlide}
            slidesToShow={1}
            arrows={false}
            accessibility={false}
            speed={reducesMotion ? 0 : SLIDE_MS}
            waitForAnimate={false}
            autoplay={isPlaying && !isHovered}
            autoplaySpeed={SLIDE_INTERVAL_MS}
            // Slick's own pause ends over the arrows, which are outside its track.
            pauseOnHover={false}
            beforeChange={(_, next) => setCurrent(next)}
          >
            {slides}
          </Slider>
        ) : (
          (slides[current] ?? <NoPhoto />)
        )}
      </div>
      {photos.length > 1 && (
        <div className={styles.controls}>
          <button type="button" aria-label="이전 사진" onClick={go(-1)}>
            <Icon name="back" size={14} />
          </button>
          <span>
            {current + 1} / {photos.length}
          </span>
          <button type="button" aria-label="다음 사진" onClick={go(1)}>
            <Icon name="next" size={14} />
          </button>
          <button
            type="button"
            aria-label={isPlaying ? '자동 넘김 정지' : '자동 넘김 시작'}
            onClick={() => setWantsPlay(!isPlaying)}
          >
            <svg aria-hidden width="12" height="12" fill="currentColor">
              <path d={isPlaying ? 'M2 1h3v10H2zM7 1h3v10H7z' : 'M2 1l9 5-9 5z'} />
            </svg>
          </button>
        </div>
      )}
    </div>
  );
}
