import {
  type UseMutationOptions,
  type UseMutationResult,
  useMutation,
} from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { ApiError } from '../client';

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
}

export type Action<Input = void, Reply = unknown> = UseMutationResult<Reply, Error, Input>;

const describeFile = (_: string, value: unknown): unknown =>
  value instanceof File ? [value.name, value.size, value.lastModified] : value;

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

const wasRefused = (error: unknown): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 500;

/**
 * The one way that a screen changes something. A press that is repeated while its send is under way
 * joins that send, and one that is repeated after a lost reply carries the same idempotency key.
 */
export function useAction<Input = void, Reply = unknown>(
  options: ActionOptions<Input, Reply>,
): Action<Input, Reply> {
  const { send, subject = (input) => input, ...rest } = options;
  const [keys] = useState(() => new Map<string, string>());
  const [underWay] = useState(() => new Map<string, Promise<Reply>>());
  const pressOf = (input: Input): string => JSON.stringify([subject(input)], describeFile);

  const mutation = useMutation<Reply, Error, Input>({
    ...rest,
    async mutationFn(input) {
      const press = pressOf(input);
      const key = keys.get(press) ?? newKey();
      keys.set(press, key);
      try {
        const reply = await send(input, { headers: { 'idempotency-key': key } });
        keys.delete(press);
        return reply;
      } catch (error) {
        if (wasRefused(error)) keys.delete(press);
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
