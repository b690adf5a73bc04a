import { api } from '@workation/shared/client';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { useEffect, useEffectEvent } from 'react';
import { readSeen, storeSeen, useNotificationState } from './notification-store';

const POLL_MS = 15_000;

/** While the switch is on and the site is open in any tab, new notices become notifications. */
export function useBrowserNotifications(): void {
  const { key, isOn } = useNotificationState();
  const { toast } = useDialogs();
  const navigate = useNavigate();

  const showNew = useEffectEvent(async () => {
    const notices = await api('GET /api/member/notifications');
    const seen = readSeen(key);
    if (!seen) return;
    storeSeen(
      key,
      notices.map(({ id }) => id),
    );
    for (const { id, title, body, path } of notices.reverse()) {
      if (seen.includes(id)) continue;
      try {
        new Notification(title, { body, tag: `notice-${id}` }).onclick = () => {
          window.focus();
          void navigate(path);
        };
      } catch {
        // Android lets only a service worker make one.
        toast(title);
      }
    }
  });

  useEffect(() => {
    if (!isOn) return;
    // The next poll catches up on one that failed.
    const poll = (): void => void showNew().catch(() => undefined);
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, [key, isOn]);
}
