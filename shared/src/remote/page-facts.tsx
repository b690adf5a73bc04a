import { usePageTitle } from '@workation/shared/host';
import { createContext, useContext } from 'react';
import type { PageFacts } from '../release/rendering';

/** Only the server listens. */
export const PageFactsContext = createContext<((facts: PageFacts) => void) | undefined>(undefined);

/** Names the document, and on the server also makes its description, link preview and JSON-LD. */
export function usePageFacts(facts: PageFacts | undefined): void {
  usePageTitle(facts?.title);
  const tell = useContext(PageFactsContext);
  if (facts) tell?.(facts);
}
