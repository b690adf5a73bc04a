import type { ReactNode } from 'react';
import styles from './forms.module.css';

interface FormProps {
  onSubmit(): unknown;
  children: ReactNode;
}

/** Checks are ours, in Korean, rather than the browser's in its own language. */
export function Form({ onSubmit, children }: FormProps): ReactNode {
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
