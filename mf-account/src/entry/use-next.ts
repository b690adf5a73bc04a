import { useSearchParams } from '@workation/shared/host';
import { inSitePath } from '@workation/shared/rules/account';
import { withDestination } from '@workation/shared/rules/destination';

interface Next {
  next: string;
  /** `next` for a call that mails a link, or nothing when the visitor was going nowhere. */
  nextToMail: string | undefined;
  withNext(address: string): string;
}

/** Where the visitor was going, and a way to carry that along to another step. */
export function useNext(): Next {
  const [query] = useSearchParams();
  const next = inSitePath(query.get('next'));
  return {
    next,
    nextToMail: next === '/' ? undefined : next,
    withNext: (address) => withDestination(address, next),
  };
}
