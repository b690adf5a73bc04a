import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import Upload from 'antd/es/upload';
import type { ReactNode } from 'react';

interface UploadButtonProps {
  label: string;
  extensions: readonly string[];
  multiple?: boolean;
  busy: boolean;
  onChoose(files: File[]): void;
}

/** For files that are sent as soon as they are chosen, all in one request. */
export function UploadButton(props: UploadButtonProps): ReactNode {
  const { label, extensions, multiple, busy, onChoose } = props;
  return (
    <Upload
      aria-label={label}
      // antd's own filter would ignore a dropped file of another kind without saying why.
      accept={{ format: extensions.map((name) => `.${name}`).join(), filter: 'native' }}
      multiple={multiple}
      showUploadList={false}
      // Its own way of opening the chooser takes the focus off the button.
      openFileDialogOnClick={false}
      beforeUpload={(file, files) => {
        if (file === files[0]) onChoose(files);
        return Upload.LIST_IGNORE;
      }}
    >
      <Button
        variant="secondary"
        size="small"
        busy={busy}
        onClick={({ currentTarget }) => currentTarget.parentNode?.querySelector('input')?.click()}
      >
        {!busy && <Icon name="clip" size={16} />}
        {label}
      </Button>
    </Upload>
  );
}
