import { createHash } from 'node:crypto';
import { type Db, type Trx, isUniqueViolation } from './database';
import { Refusal } from './refusal';

export interface OnceOptions {
  /**
   * What makes two requests the same one. By default it is the whole input.
   * Its digest is fast to compute and kept for good, so a call that takes a password leaves that out.
   */
  essence?: unknown;
  /** Lets a caller use one key on several records, by naming the record. */
  within?: number;
  /** The refusal for another request under a key that is spent. */
  mismatch?(): Refusal;
}

/**
 * Runs a handler's one transaction. Under an `Idempotency-Key` its result is stored with it, and is
 * the result of every repeat. It is kept for good: make it an id, and never personal data.
 */
export type Once = <Result>(
  work: (trx: Trx) => Promise<Result>,
  options?: OnceOptions,
) => Promise<Result>;

interface KeyedRequest {
  /** The operation and its caller. Keys of different scopes never meet. */
  scope: string;
  key: string | undefined;
  input: unknown;
  /** Called when the work was rolled back because it had been done before. */
  onRepeat(): Promise<unknown>;
}

export const digestOf = (input: unknown): string =>
  createHash('sha256').update(JSON.stringify(input)).digest('base64url');

export function createOnce(db: Db, request: KeyedRequest): Once {
  const { key, input } = request;
  return async <Result>(work: (trx: Trx) => Promise<Result>, options: OnceOptions = {}) => {
    if (!key) return db.transaction().execute(work);
    const scope = [request.scope, options.within].join(' ').trim();
    const digest = digestOf(options.essence ?? input);
    try {
      return await db.transaction().execute(async (trx) => {
        const result = await work(trx);
        const row = { scope, key, digest, result: JSON.stringify({ value: result }) };
        await trx.insertInto('requestKeys').values(row).execute();
        return result;
      });
    } catch (failure) {
      // A repeat never commits: either the key stops it, or a rule that the first one has changed.
      if (!(failure instanceof Refusal || isUniqueViolation(failure))) throw failure;
      const first = await db
        .selectFrom('requestKeys')
        .select(['digest', 'result'])
        .where('scope', '=', scope)
        .where('key', '=', key)
        .executeTakeFirst();
      if (!first) throw failure;
      if ((first.digest ?? digest) !== digest) {
        throw (
          options.mismatch?.() ??
          new Refusal('COMMON-0011', undefined, { saved: first.result.value })
        );
      }
      await request.onRepeat();
      return first.result.value as Result;
    }
  };
}
