import { type Query, type QueryObserverOptions, skipToken } from '@tanstack/react-query';
import { Refused, Unanswered, answerFrom } from '../client/served-api';
import type { PageFacts, RemoteRenderer, ServedQuery } from '../release/rendering';
import type { RemoteRoutes, RoutesProps } from './define-routes';
import { createQueryClient } from './query-scope';

/** A query may appear only once another has its data. Any beyond this are left to the browser. */
const MAX_ROUNDS = 3;

function isWaiting(query: Query): boolean {
  const { enabled = true, queryFn } = query.options as QueryObserverOptions;
  const isEnabled = typeof enabled === 'function' ? enabled(query) : enabled;
  return isEnabled && queryFn !== skipToken && query.state.status === 'pending';
}

/** Gives nothing for a failure that the browser might not meet. */
async function run(query: Query): Promise<ServedQuery | Unanswered | undefined> {
  const key = query.queryKey;
  try {
    // Through JSON, so that the page is rendered from exactly what the browser will be given.
    return JSON.parse(JSON.stringify({ key, data: await query.fetch() })) as ServedQuery;
  } catch (error) {
    if (error instanceof Refused) return { key, refusal: error.reply };
    return error instanceof Unanswered ? error : undefined;
  }
}

/**
 * Renders a remote's page on the server. The page declares nothing for it: each render shows which
 * queries it waits for, and the next one has their data.
 */
export function defineRenderer(routes: RemoteRoutes): RemoteRenderer {
  return {
    async render(order, draw) {
      answerFrom(order);
      await routes.preload(order.address.replace(/\?.*/, ''));
      const queries: ServedQuery[] = [];
      for (let round = 0; ; round += 1) {
        const client = createQueryClient(queries);
        const facts: PageFacts = {};
        const props: RoutesProps = { client, onFacts: (told) => Object.assign(facts, told) };
        const html = draw(order, routes, props);

        const waiting = round < MAX_ROUNDS ? client.getQueryCache().getAll().filter(isWaiting) : [];
        const results = (await Promise.all(waiting.map(run))).filter((one) => one !== undefined);
        const wanted = results.filter((one) => one instanceof Unanswered).map(({ path }) => path);
        if (wanted.length > 0) return { wanted };
        if (results.length === 0) return { html, queries, facts };
        queries.push(...(results as ServedQuery[]));
      }
    },
  };
}
