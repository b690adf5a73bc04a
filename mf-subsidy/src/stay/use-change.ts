import { useQueryClient } from '@tanstack/react-query';
import { ApiError } from '@workation/shared/client';
import { type Action, type Attempt, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import { useTapGuard } from '@workation/shared/lists/use-tap-guard';

export type Change<Input> = Action<Input, { message: string }>;

const wasRefused = (error: unknown): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 500;

/**
 * An action whose reply is a sentence to show. One change shows on several of this remote's pages,
 * and a refusal often means that someone else got there first, so either way all is reread.
 */
export function useChange<Input>(
  send: (input: Input, attempt: Attempt) => Promise<{ message: string }>,
  draft?: string,
): Change<Input> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const guardTap = useTapGuard();
  return useAction({
    send,
    draft,
    async onSettled(reply, error) {
      // After a lost reply the same button stays, so that pressing it again learns the result.
      if (!reply && !wasRefused(error)) return;
      guardTap();
      await client.invalidateQueries();
      if (reply) toast(reply.message);
    },
  });
}
