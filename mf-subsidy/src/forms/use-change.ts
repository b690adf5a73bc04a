import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { useDialogs } from '@workation/shared/host';

export type Change<Input> = UseMutationResult<{ message: string }, Error, Input>;

/**
 * A request that changes something and says so. One change shows on several of this remote's
 * pages, and a refusal often means that someone else got there first, so either way all is reread.
 */
export function useChange<Input>(
  send: (input: Input) => Promise<{ message: string }>,
  onDone?: () => void,
): Change<Input> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useMutation({
    mutationFn: send,
    async onSettled(reply) {
      await client.invalidateQueries();
      if (!reply) return;
      toast(reply.message);
      onDone?.();
    },
  });
}
