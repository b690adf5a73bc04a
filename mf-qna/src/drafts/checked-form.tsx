import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import styles from './form.module.css';

export type Problems<Name extends string> = Partial<Record<Name, string | false | null>>;

interface CheckedFormProps<Name extends string> {
  problems: Problems<Name>;
  /** Reports its own failure. The form sends nothing more until it has settled. */
  onSubmit(): Promise<void>;
  children(state: { errorOf(name: Name): string | null; busy: boolean }): ReactNode;
}

/** Enter also finishes a Hangul syllable, so in a text field it never sends the form. */
function ignoreEnterInFields(event: KeyboardEvent): void {
  if (event.key === 'Enter' && (event.target as Element).matches('input:not([type=file])')) {
    event.preventDefault();
  }
}

/** Shows its problems from the first attempt on, and moves focus to the first of them. */
export function CheckedForm<Name extends string>(props: CheckedFormProps<Name>): ReactNode {
  const { problems, onSubmit, children } = props;
  const [attempted, setAttempted] = useState(false);
  const [busy, setBusy] = useState(false);
  const isSending = useRef(false);

  async function submit(form: HTMLFormElement): Promise<void> {
    if (Object.values(problems).some(Boolean)) {
      flushSync(() => setAttempted(true));
      form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      return;
    }
    if (isSending.current) return;
    isSending.current = true;
    setBusy(true);
    await onSubmit();
    isSending.current = false;
    setBusy(false);
    setAttempted(false);
  }

  return (
    <form
      noValidate
      className={styles.form}
      onKeyDown={ignoreEnterInFields}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children({ busy, errorOf: (name) => (attempted && problems[name]) || null })}
    </form>
  );
}
