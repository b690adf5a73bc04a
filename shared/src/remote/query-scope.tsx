import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useUser } from '@workation/shared/host';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ApiError } from '../client/api-error';
import type { ServedQuery } from '../release/rendering';
import { useIsServed } from '../ui/served';

/** A cache that starts from the queries that the server answered. */
export function createQueryClient(served: readonly ServedQuery[] = []): QueryClient {
  const refusals = new WeakSet<object>();
  const client = new QueryClient({
    defaultOptions: {
      // A failure shows at once with its own retry button, offline too, and a form that is being
      // filled in is not refreshed under the visitor's hands.
      queries: {
        retry: false,
        networkMode: 'always',
        refetchOnWindowFocus: false,
        // Asking again would put a spinner in place of the refusal that the page came with.
        retryOnMount: ({ state }) => !state.error || !refusals.has(state.error),
      },
      mutations: { networkMode: 'always' },
    },
  });
  for (const { key: queryKey, data, refusal } of served) {
    if (!refusal) client.setQueryData(queryKey, data);
    else {
      const error = new ApiError(refusal.status, refusal.body);
      refusals.add(error);
      client.getQueryCache().build(client, { queryKey }).setState({ status: 'error', error });
    }
  }
  return client;
}

interface QueryScopeProps {
  served?: readonly ServedQuery[];
  /** The server's, which it fills between renders. */
  client?: QueryClient;
  children: ReactNode;
}

/** One remote's cache of replies. It ends with the mount, so no other remote's change is missed. */
export function QueryScope({ served, client: given, children }: QueryScopeProps): ReactNode {
  // What the page came with is too old for any later mount.
  const isServed = useIsServed();
  const [client] = useState(() => given ?? createQueryClient(isServed ? served : []));
  const { status } = useUser();
  const cachedFor = useRef(status);
  useEffect(() => {
    if (cachedFor.current !== status) void client.invalidateQueries();
    cachedFor.current = status;
  }, [client, status]);

  // Back has restored the page as it was left, however long ago.
  useEffect(() => {
    const refresh = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) void client.invalidateQueries();
    };
    window.addEventListener('pageshow', refresh);
    return () => window.removeEventListener('pageshow', refresh);
  }, [client]);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
