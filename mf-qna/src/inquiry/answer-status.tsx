import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';

export const ANSWER_STATUSES = [
  { value: 'N', label: '답변대기' },
  { value: 'Y', label: '답변완료' },
];

/** A deleted inquiry keeps the status N, but waits for nothing. */
export const statusOf = ({ answerStatus, delYn }: Inquiry): string =>
  delYn === 'Y' ? '삭제' : answerStatus;

export function AnswerStatus({ status }: { status: string }): ReactNode {
  const label = ANSWER_STATUSES.find(({ value }) => value === status)?.label ?? status;
  return <Badge tone={status === 'Y' ? 'success' : 'neutral'}>{label}</Badge>;
}
