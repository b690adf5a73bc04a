import {
  type UseMutationOptions,
  type UseMutationResult,
  useMutation,
} from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { isConflict } from './refusal';
import { useDraftKey } from './use-draft';

/** What every send of one press has in common. */
export interface Attempt {
  /** For a call whose contract takes an idempotency key. */
  headers: { 'idempotency-key': string };
}

interface ActionOptions<Input, Reply> extends Omit<
  UseMutationOptions<Reply, Error, Input>,
  'mutationFn'
> {
  send(input: Input, attempt: Attempt): Promise<Reply>;
  /** Two presses with the same subject are one press. By default it is the whole input. */
  subject?(input: Input): unknown;
  /** The draft of a form that creates something. Its sends share a key, over edits and reloads. */
  draft?: string;
}

export type Action<Input = void, Reply = unknown> = UseMutationResult<Reply, Error, Input>;

const describeFile = (_: string, value: unknown): unknown =>
  value instanceof File ? [value.name, value.size, value.lastModified] : value;

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * The one way that a screen changes something. A press that is repeated while its send is under way
 * joins that send, and one that is repeated after a lost reply carries the same idempotency key.
 */
export function useAction<Input = void, Reply = unknown>(
  options: ActionOptions<Input, Reply>,
): Action<Input, Reply> {
  const { send, subject = (input) => input, draft, ...rest } = options;
  const [keys] = useState(() => new Map<string, string>());
  const draftKey = useDraftKey(draft);
  const [underWay] = useState(() => new Map<string, Promise<Reply>>());
  const pressOf = (input: Input): string => JSON.stringify([subject(input)], describeFile);

  const mutation = useMutation<Reply, Error, Input>({
    ...rest,
    async mutationFn(input) {
      const press = draft ?? pressOf(input);
      const key = draftKey.read() ?? keys.get(press) ?? newKey();
      keys.set(press, key);
      draftKey.keep(key);
      const spendKey = (): void => {
        keys.delete(press);
        draftKey.drop();
      };
      try {
        const reply = await send(input, { headers: { 'idempotency-key': key } });
        spendKey();
        return reply;
      } catch (error) {
        // Any other refusal, such as a lapsed login, says nothing of how an earlier send ended.
        if (isConflict(error)) spendKey();
        throw error;
      }
    },
  });

  const mutateAsync: typeof mutation.mutateAsync = (...args) => {
    const press = pressOf(args[0] as Input);
    const sending =
      underWay.get(press) ?? mutation.mutateAsync(...args).finally(() => underWay.delete(press));
    underWay.set(press, sending);
    return sending;
  };
  // A send can also end by leaving the page, which Back then restores with the send unsettled.
  const { reset: forgetOutcome } = mutation;
  const reset = useCallback(() => {
    underWay.clear();
    forgetOutcome();
  }, [underWay, forgetOutcome]);
  return {
    ...mutation,
    reset,
    mutateAsync,
    // The failure is in `error`.
    mutate: (...args) => void mutateAsync(...args).catch(() => undefined),
  };
}
