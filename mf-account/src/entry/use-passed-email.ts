import { useLocation } from '@workation/shared/host';

/** The address that the previous step handed over in navigation state, or nothing. */
export function usePassedEmail(): string {
  const email: unknown = useLocation().state?.email;
  return typeof email === 'string' ? email : '';
}
