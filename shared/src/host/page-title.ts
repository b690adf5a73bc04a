import { useEffect } from 'react';
import { documentTitle } from '../release/routing';

/** Replaces the route's declared title once the page knows a better one. */
export function usePageTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = documentTitle(title);
  });
}
