import { useQueryClient } from '@tanstack/react-query';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

export type Change<Input> = Action<Input, { message: string }>;

/**
 * An action whose reply is a sentence to show. One change shows on several of this remote's pages,
 * and a refusal often means that someone else got there first, so either way all is reread.
 */
export function useChange<Input>(
  send: (input: Input) => Promise<{ message: string }>,
): Change<Input> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send,
    async onSettled(reply) {
      await client.invalidateQueries();
      if (reply) toast(reply.message);
    },
  });
}
