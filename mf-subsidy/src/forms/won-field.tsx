import type { ComponentProps, ReactNode } from 'react';
import { TextField } from './controls';
import { readWon } from './typed-number';

/** Keeps the text as typed, so that the caret never jumps, and says at once if it is no sum. */
export function WonField({ error, ...field }: ComponentProps<typeof TextField>): ReactNode {
  const problem =
    readWon(field.value) === undefined ? '금액을 원 단위 숫자로 입력해 주세요.' : error;
  return (
    <TextField inputMode="numeric" autoComplete="off" placeholder="0" error={problem} {...field} />
  );
}
