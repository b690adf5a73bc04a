import type { ReactNode } from 'react';
import { errorMessage } from '../client';
import { Callout } from './callout';
import styles from './plain-form.module.css';

interface PlainFormProps {
  onSubmit(): unknown;
  children: ReactNode;
}

/**
 * The form of a page that visitors land on, which cannot afford antd. Checks are ours, in Korean,
 * rather than the browser's in its own language.
 */
export function PlainForm({ onSubmit, children }: PlainFormProps): ReactNode {
  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface FormErrorProps {
  /** What the form itself found, which comes before the server's refusal. */
  problem?: string | false | null;
  error: unknown;
  fallback?: string;
}

export function FormError({ problem, error, fallback }: FormErrorProps): ReactNode {
  if (!problem && !error) return null;
  return <Callout tone="danger">{problem || errorMessage(error, fallback)}</Callout>;
}
