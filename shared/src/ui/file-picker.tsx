import Form from 'antd/es/form';
import Upload from 'antd/es/upload';
import type { UploadRef } from 'antd/es/upload/Upload';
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

const ACCEPT = {
  format: ATTACHMENT_EXTENSIONS.map((extension) => `.${extension}`).join(','),
  // Upload would otherwise discard a dropped file of another kind without a word.
  filter: 'native',
} as const;

interface FilePickerProps {
  label: string;
  id?: string;
  files?: readonly File[];
  onChange?(files: File[]): void;
  limits?: typeof ATTACHMENT_LIMITS;
  /** Files that the server already holds, which count towards the limit. */
  alreadyAttached?: number;
}

const identify = ({ name, size, lastModified }: File): string => `${name}/${size}/${lastModified}`;

/**
 * Files to send with a form, chosen or dropped. One that would be refused stays in the list with
 * its reason, so that nobody sends the form believing it attached. It draws its own label and error:
 * put it in `<FormItem noStyle valuePropName="files">`, with `attachmentsProblem` as the rule.
 */
export function FilePicker(props: FilePickerProps): ReactNode {
  const { label, files = [], onChange, limits = ATTACHMENT_LIMITS, alreadyAttached = 0 } = props;
  const upload = useRef<UploadRef>(null);
  const formError = Form.Item.useStatus().errors[0] as string | undefined;
  const allowance = `${formatFileSize(limits.maxBytes)} 이하, ${limits.maxCount}개까지`;

  const focusInput = (): void => upload.current?.nativeElement?.querySelector('input')?.focus();
  const add = (chosen: File[]): void => {
    const known = new Set(files.map(identify));
    onChange?.([...files, ...chosen.filter((file) => !known.has(identify(file)))]);
    // Upload replaces its input after each choice, and focus would go with the old one.
    requestAnimationFrame(() => document.activeElement === document.body && focusInput());
  };
  const remove = (removed: File): void => {
    onChange?.(files.filter((file) => file !== removed));
    focusInput();
  };

  return (
    <Field
      id={props.id}
      label={label}
      hint={`${ATTACHMENT_KINDS} · ${allowance}. 주민등록번호는 가리고 올려 주세요.`}
      error={attachmentsProblem(files, alreadyAttached, limits) ?? formError}
    >
      {(control) => (
        <>
          <Upload
            {...control}
            ref={upload}
            type="drag"
            className={styles.target}
            multiple
            accept={ACCEPT}
            fileList={[]}
            showUploadList={false}
            openFileDialogOnClick={false}
            beforeUpload={(file, chosen) => {
              if (file === chosen[0]) add(chosen);
              return Upload.LIST_IGNORE;
            }}
          >
            <span className={styles.prompt} aria-hidden>
              <Icon name="clip" />
              파일을 선택하거나 끌어다 놓으세요
            </span>
          </Upload>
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
