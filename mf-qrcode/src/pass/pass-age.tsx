import { formatInstant } from '@workation/shared/rules/dates';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './pass.module.css';

const MINUTE_MS = 60_000;
const TICK_MS = 15_000;

export function formatAge(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 1) return '방금';
  if (minutes < 60) return `${minutes}분 전에`;
  return minutes < 24 * 60
    ? `${Math.floor(minutes / 60)}시간 전에`
    : `${Math.floor(minutes / 24 / 60)}일 전에`;
}

/** Always shown, since a weak signal gives no error to say that the pass is old. */
export function PassAge({ readAt }: { readAt: number | undefined }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <p className={styles.age}>
      {readAt !== undefined &&
        `${formatAge(now - readAt)} 확인한 내용 · ${formatInstant(new Date(readAt))}`}
    </p>
  );
}
