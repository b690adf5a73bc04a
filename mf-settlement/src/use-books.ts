import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Action, type Attempt, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

export const PAGE_SIZE = 20;

/** Any write here can move a figure on any page, so they are all read again together. */
export function useBooks<Data>(key: unknown[], read: () => Promise<Data>): UseQueryResult<Data> {
  return useQuery<Data>({
    queryKey: ['books', ...key],
    queryFn: read,
    placeholderData: keepPreviousData,
  });
}

export function useEntry<Input = void>(
  send: (input: Input, attempt: Attempt) => Promise<{ message: string }>,
): Action<Input, { message: string }> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send,
    onSuccess: ({ message }) => toast(message),
    onSettled: () => void client.invalidateQueries({ queryKey: ['books'] }),
  });
}
