import { errorMessage, hasErrorCode } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';

/** Alerts that a change failed, and why. Trying again cannot help once there is an answer. */
export function useFailureAlert(): (headline: string, error: unknown) => Promise<void> {
  const dialogs = useDialogs();
  return (headline, error) =>
    hasErrorCode(error, 'QNA-0005', 'QNA-0006')
      ? dialogs.alert(errorMessage(error))
      : dialogs.alert(headline, errorMessage(error));
}
