import type { Services } from '../../platform';
import { reconcileCard } from './reconcile-card';
import { refundCard } from './refund-card';

/** Side by side, so that a provider which hangs costs one time-out rather than one for each. */
async function settleAll(work: Promise<void>[]): Promise<void> {
  const outcomes = await Promise.allSettled(work);
  const failures = outcomes.flatMap((outcome): unknown[] =>
    outcome.status === 'rejected' ? [outcome.reason] : [],
  );
  if (failures.length > 0) throw new AggregateError(failures, 'Some cards could not be settled');
}

export async function reconcileCards(services: Services): Promise<void> {
  const unknown = await services.db
    .selectFrom('payments')
    .selectAll()
    .where('status', '=', 'CONFIRMING')
    .execute();
  await settleAll(unknown.map((attempt) => reconcileCard(services, attempt)));
}

export async function retryCardRefunds(services: Services): Promise<void> {
  const owed = await services.db
    .selectFrom('refunds')
    .select('id')
    .where('status', '=', 'PENDING')
    .where('method', '=', 'CARD')
    .execute();
  await settleAll(owed.map(({ id }) => refundCard(services, id)));
}
