import type { Pass } from '@workation/shared/contracts/checkins/replies';
import { embeddingApp } from '@workation/shared/rules/in-app-browser';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, type RefObject, useState } from 'react';
import { drawPassPicture } from './pass-picture';
import styles from './pass.module.css';

interface SavePictureProps {
  pass: Pass;
  qr: RefObject<HTMLCanvasElement | null>;
}

export function SavePicture({ pass, qr }: SavePictureProps): ReactNode {
  const [shown, setShown] = useState<string>();

  function save(): void {
    if (!qr.current) return;
    const href = drawPassPicture(qr.current, pass);
    // An app's own browser ignores downloads made by script.
    if (embeddingApp(navigator.userAgent)) return setShown(href);
    const download = `워케이션-패스-${pass.id}.png`;
    Object.assign(document.createElement('a'), { href, download }).click();
  }

  return (
    <>
      <Button variant="secondary" size="small" onClick={save}>
        <Icon name="download" size={16} />
        이미지로 저장
      </Button>
      {shown && (
        <figure className={styles.picture}>
          <figcaption>
            아래 그림을 길게 눌러 저장하거나{' '}
            <a href={`kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`}>
              다른 브라우저로 열어 주세요
            </a>
            .
          </figcaption>
          <img src={shown} alt="저장용 QR 패스" />
        </figure>
      )}
    </>
  );
}
