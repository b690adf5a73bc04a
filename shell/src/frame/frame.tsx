import { useSite } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { Header } from '../header/header';
import styles from './frame.module.css';
import { SuspensionNote } from './suspension-note';

export const MAIN_ID = 'main';

interface FrameProps {
  previews?: Record<string, string>;
  footer?: ReactNode;
  children: ReactNode;
}

export function Frame({ previews = {}, footer, children }: FrameProps): ReactNode {
  const previewed = Object.entries(previews).map((entry) => entry.join(' '));
  return (
    <>
      <aside className={styles.notes} aria-label="사이트 안내">
        <a className={styles.skip} href={`#${MAIN_ID}`}>
          본문으로 건너뛰기
        </a>
        {useSite().demo && (
          <p>
            데모 사이트입니다. 실제 예약이 아닙니다. <a href="/demo/mail">메일함</a> ·{' '}
            <a href="/demo/bench">검수</a>
          </p>
        )}
        {previewed.length > 0 && (
          <p>
            미리보기 중: {previewed.join(', ')} <a href="/releases/preview/end">끝내기</a>
          </p>
        )}
      </aside>
      <Header />
      <SuspensionNote />
      <main id={MAIN_ID} className={styles.main} tabIndex={-1}>
        {children}
      </main>
      {footer}
    </>
  );
}
