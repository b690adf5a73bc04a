import { useSearchParams } from '@workation/shared/host';
import { inSitePath } from '@workation/shared/rules/account';

/** Where the visitor was going, and a way to carry that along to another step. */
export function useNext(): { next: string; withNext(address: string): string } {
  const [query] = useSearchParams();
  const next = inSitePath(query.get('next'));
  return {
    next,
    withNext: (address) => (next === '/' ? address : `${address}?${new URLSearchParams({ next })}`),
  };
}
