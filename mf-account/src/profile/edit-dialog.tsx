import type { Profile } from '@workation/shared/contracts/members';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import type { ReactNode } from 'react';
import type { EditableField } from './editable-fields';
import { FieldDialog } from './field-dialog';
import { PasswordDialog } from './password-dialog';

interface EditDialogProps {
  editing: EditableField | 'password';
  profile: Profile;
  onClose(): void;
}

/** All of the profile's antd, so that the page itself loads without any. */
export default function EditDialog({ editing, profile, onClose }: EditDialogProps): ReactNode {
  return (
    <AntdScope>
      {editing === 'password' ? (
        <PasswordDialog onClose={onClose} />
      ) : (
        <FieldDialog field={editing} saved={profile[editing.key]} onClose={onClose} />
      )}
    </AntdScope>
  );
}
