import { MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import { TextField } from '@workation/shared/ui/text-field';
import type { ReactNode } from 'react';

interface NameFieldProps {
  value: string;
  onChange(value: string): void;
  hint?: string;
}

export function NameField(props: NameFieldProps): ReactNode {
  return (
    <TextField
      label="이름"
      name="name"
      autoComplete="name"
      maxLength={MAX_NAME_LENGTH}
      {...props}
    />
  );
}
