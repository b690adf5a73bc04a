import { earlyPicture } from '@workation/shared/client';
import type { ReactNode } from 'react';
import styles from './carousel.module.css';

/**
 * Holds the place of the page's main photo while it loads. On a first load the page's inline script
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
