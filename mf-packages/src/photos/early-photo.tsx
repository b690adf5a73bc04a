import { EARLY_PICTURE_ID } from '@workation/shared/release/screens';
import type { ReactNode } from 'react';
import styles from './carousel.module.css';

/** What the gateway named, while the visitor is still at the address that it wrote the page for. */
function earlyPicture(): string | undefined {
  const link = globalThis.document?.querySelector<HTMLLinkElement>(`#${EARLY_PICTURE_ID}`);
  const isFirstPage = link && performance.getEntriesByType('navigation')[0]?.name === location.href;
  return isFirstPage ? link.imageSrcset : undefined;
}

/**
 * Holds the place of the page's main photo while it loads. On a first load the gateway
 * fills it in, so the photo shows before any bundle has run.
 */
export function EarlyPhoto({ sizes }: { sizes: string }): ReactNode {
  return (
    <div className={styles.carousel}>
      <div className={styles.slide}>
        <img data-early-picture alt="" fetchPriority="high" sizes={sizes} srcSet={earlyPicture()} />
      </div>
    </div>
  );
}
