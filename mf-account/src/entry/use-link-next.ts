import { useSearchParams } from '@workation/shared/host';
import { useEffect } from 'react';

/**
 * On the page of a mailed link it is the server that knows where the visitor was going. Its answer
 * goes into the address, where the page and the header's 로그인 both read it.
 */
export function useLinkNext(next: string | undefined): void {
  const [query, setQuery] = useSearchParams();
  useEffect(() => {
    if (next && query.get('next') !== next) {
      setQuery({ ...Object.fromEntries(query), next }, { replace: true });
    }
  }, [next, query, setQuery]);
}
