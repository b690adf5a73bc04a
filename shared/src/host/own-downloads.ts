import { useEffect } from 'react';
import { apiUrl } from '../client';
import { SHOWN_MEMBER } from '../rules/account';

/**
 * A download is a plain link, which the browser's cookie authorises and not the tab's token. Each
 * one that is pressed names the member whom this tab shows, so it never fetches another's file.
 */
export function useOwnDownloads(memberId: number | undefined): void {
  useEffect(() => {
    if (!memberId) return;
    const apiRoot = new URL('/api/', new URL(apiUrl('GET /api/site'), location.href)).href;
    const name = ({ target }: Event): void => {
      const link = (target as Element).closest?.('a');
      if (!link?.href.startsWith?.(apiRoot)) return;
      const url = new URL(link.href);
      url.searchParams.set(SHOWN_MEMBER, String(memberId));
      link.href = url.href;
    };
    const listening = new AbortController();
    for (const press of ['click', 'auxclick', 'contextmenu']) {
      document.addEventListener(press, name, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [memberId]);
}
