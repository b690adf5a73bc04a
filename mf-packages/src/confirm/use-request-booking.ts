import { useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api, hasErrorCode } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { packageKey } from '../detail/use-package';
import { PACKAGE_LISTS_KEY } from '../list/use-packages';
import { type Draft, clearStoredDraft } from './draft';

type Form = RequestOf<'POST /api/booking/{packageId}'>['form'];
type Terms = Omit<Form, 'startDate' | 'endDate' | 'headcount' | 'optionId' | 'optionQuantity'>;

export function useRequestBooking(draft: Draft): Action<Terms> {
  const { packageId, requestKey, selection } = draft;
  const client = useQueryClient();
  return useAction({
    // The draft's own key outlasts a reload, which an attempt's does not.
    subject: () => requestKey,
    send: (terms: Terms) =>
      api('POST /api/booking/{packageId}', {
        params: { packageId },
        headers: { 'idempotency-key': requestKey },
        form: {
          startDate: selection.checkIn,
          endDate: selection.checkOut,
          headcount: selection.headcount,
          optionId: selection.options.map(({ id }) => id),
          optionQuantity: selection.options.map(({ quantity }) => quantity),
          ...terms,
        },
      }),
    onSuccess() {
      clearStoredDraft();
      client.removeQueries({ queryKey: PACKAGE_LISTS_KEY });
    },
    // The package has changed. Waiting for it keeps the button busy until the new total shows.
    async onError(error) {
      if (!hasErrorCode(error, 'BOOKING-0016', 'BOOKING-0012', 'BOOKING-0008')) return;
      await client.invalidateQueries({ queryKey: packageKey(packageId) });
    },
  });
}
