import { ApiError, errorMessage } from '@workation/shared/client';
import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './form.module.css';

interface FormProps {
  label: string;
  onSubmit(): void;
  /** The server's last refusal, which takes the focus to the field that it names. */
  refusal?: unknown;
  children: ReactNode;
}

export function Form({ label, onSubmit, refusal, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [attempts, setAttempts] = useState(0);
  useEffect(() => {
    if (attempts > 0) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [attempts, refusal]);

  return (
    <form
      ref={form}
      className={styles.form}
      aria-label={label}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setAttempts(attempts + 1);
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** Fields side by side, as many as fit. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

export function Failure({ error }: { error: unknown }): ReactNode {
  return error ? <Callout tone="danger">{errorMessage(error)}</Callout> : null;
}

/** The request field that the server refused, such as `rule.perNight`. */
export function refusedField(error: unknown): string | undefined {
  const field = error instanceof ApiError && error.details.field;
  return typeof field === 'string' ? field : undefined;
}
