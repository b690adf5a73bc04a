import { buttonClass } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './form.module.css';

interface FileButtonProps {
  label: string;
  extensions: readonly string[];
  multiple?: boolean;
  busy: boolean;
  onChoose(files: File[]): void;
}

/** A file input that looks like a button, for files that are sent as soon as they are chosen. */
export function FileButton({
  label,
  extensions,
  multiple,
  busy,
  onChoose,
}: FileButtonProps): ReactNode {
  return (
    <label
      className={buttonClass({ variant: 'secondary', size: 'small' }, styles.file)}
      aria-busy={busy || undefined}
    >
      {!busy && <Icon name="clip" size={16} />}
      {label}
      <input
        type="file"
        accept={extensions.map((extension) => `.${extension}`).join(',')}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again, once mended, would fire no change.
          target.value = '';
          if (files.length > 0) onChoose(files);
        }}
      />
    </label>
  );
}
