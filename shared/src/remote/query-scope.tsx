import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useUser } from '@workation/shared/host';
import { type ReactNode, useEffect, useRef, useState } from 'react';

function createClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // A failure shows at once with its own retry button, offline too, and a form that is being
      // filled in is not refreshed under the visitor's hands.
      queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
      mutations: { networkMode: 'always' },
    },
  });
}

/** One remote's cache of replies. It ends with the mount, so no other remote's change is missed. */
export function QueryScope({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  const { status } = useUser();
  const cachedFor = useRef(status);
  useEffect(() => {
    if (cachedFor.current !== status) void client.invalidateQueries();
    cachedFor.current = status;
  }, [client, status]);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
