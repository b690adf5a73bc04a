import { dayInSeoul } from '@workation/shared/rules/dates';
import type { ReactNode } from 'react';
import styles from './post.module.css';

/** What somebody typed, as text, with its line breaks. */
export function PostText({ children }: { children: string }): ReactNode {
  return <p className={styles.text}>{children}</p>;
}

export function PostMeta({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.meta}>{children}</div>;
}

export function PostDate({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{dayInSeoul(new Date(at))}</time>;
}
