import { errorMessage } from '@workation/shared/client';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

interface FormErrorProps {
  /** What the form itself found, which comes before the server's refusal. */
  problem?: string | false | null;
  error: unknown;
  fallback?: string;
}

export function FormError({ problem, error, fallback }: FormErrorProps): ReactNode {
  if (!problem && !error) return null;
  return <Callout tone="danger">{problem || errorMessage(error, fallback)}</Callout>;
}
