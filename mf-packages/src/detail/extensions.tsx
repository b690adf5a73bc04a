import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { Slot } from '@workation/shared/remote/slot';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useEffect } from 'react';
import styles from './detail-view.module.css';
import { jumpTo } from './jump-link';

/** Other areas' cards, of any height. They come last, so that their arrival moves only the footer. */
export function Extensions(props: { detail: PackageDetail; isPreview: boolean }): ReactNode {
  const { id: packageId, name, region, rating } = props.detail;
  useEffect(() => {
    if (location.hash === '#reviews') jumpTo('reviews');
  }, []);

  return (
    <div id="extensions" className={styles.extensions} data-reviewed={!!rating} tabIndex={-1}>
      <Slot
        name="mf-packages.detail"
        props={{ packageId, name, region, isPreview: props.isPreview }}
        pending={<div className={styles.extensionRoom} aria-hidden />}
        fallback={(retry) =>
          retry &&
          rating && (
            <Card className={styles.unloaded}>
              <p>후기 등 일부 정보를 불러오지 못했습니다. 예약은 그대로 할 수 있습니다.</p>
              <Button variant="secondary" onClick={retry}>
                다시 불러오기
              </Button>
            </Card>
          )
        }
      />
    </div>
  );
}
