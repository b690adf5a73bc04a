import { type ReactNode, useRef } from 'react';
import {
  ATTACHMENT_EXTENSIONS,
  ATTACHMENT_KINDS,
  ATTACHMENT_LIMITS,
  attachmentProblem,
  attachmentsProblem,
  formatFileSize,
} from '../rules/attachments';
import { Button } from './button';
import { Field } from './field';
import styles from './file-picker.module.css';
import { Icon } from './icon';

const ACCEPT = ATTACHMENT_EXTENSIONS.map((extension) => `.${extension}`).join(',');

interface FilePickerProps {
  label: string;
  files: readonly File[];
  onChange(files: File[]): void;
  limits?: typeof ATTACHMENT_LIMITS;
  /** Files that the server already holds, which count towards the limit. */
  alreadyAttached?: number;
}

const identify = ({ name, size, lastModified }: File): string => `${name}/${size}/${lastModified}`;

/**
 * Files to send with a form, chosen or dropped. One that would be refused stays in the list with
 * its reason, so that nobody sends the form believing it attached; check `attachmentsProblem`.
 */
export function FilePicker(props: FilePickerProps): ReactNode {
  const { label, files, onChange, limits = ATTACHMENT_LIMITS, alreadyAttached = 0 } = props;
  const input = useRef<HTMLInputElement>(null);
  const allowance = `${formatFileSize(limits.maxBytes)} 이하, ${limits.maxCount}개까지`;

  const add = (chosen: HTMLInputElement): void => {
    const known = new Set(files.map(identify));
    onChange([...files, ...[...(chosen.files ?? [])].filter((file) => !known.has(identify(file)))]);
    // Otherwise choosing a removed file again would fire no change.
    chosen.value = '';
  };
  const remove = (removed: File): void => {
    onChange(files.filter((file) => file !== removed));
    input.current?.focus();
  };

  return (
    <Field
      label={label}
      hint={`${ATTACHMENT_KINDS} · ${allowance}. 주민등록번호는 가리고 올려 주세요.`}
      error={attachmentsProblem(files, alreadyAttached, limits)}
    >
      {(control) => (
        <>
          <div className={styles.target}>
            <Icon name="clip" />
            <span aria-hidden>파일을 선택하거나 끌어다 놓으세요</span>
            <input
              {...control}
              ref={input}
              type="file"
              multiple
              accept={ACCEPT}
              title=""
              onChange={(event) => add(event.currentTarget)}
            />
          </div>
          {files.length > 0 && (
            <ul className={styles.files}>
              {files.map((file) => (
                <li key={identify(file)}>
                  <span className={styles.name}>{file.name.normalize('NFC')}</span>
                  {attachmentProblem(file, limits.maxBytes) ? (
                    <span className={styles.refused}>첨부 불가</span>
                  ) : (
                    <span className={styles.size}>{formatFileSize(file.size)}</span>
                  )}
                  <Button
                    variant="quiet"
                    size="small"
                    aria-label={`${file.name} 빼기`}
                    onClick={() => remove(file)}
                  >
                    <Icon name="close" size={16} />
                  </Button>
                </li>
              ))}
            </ul>
          )}
        </>
      )}
    </Field>
  );
}
