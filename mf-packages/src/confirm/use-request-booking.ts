import { useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api, hasErrorCode } from '@workation/shared/client';
import type { BookingDetail } from '@workation/shared/contracts/bookings';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { packageKey } from '../detail/use-package';
import { PACKAGE_LISTS_KEY } from '../list/use-packages';
import type { Draft } from './draft';

type Form = RequestOf<'POST /api/booking/{packageId}'>['form'];
type Terms = Omit<Form, 'startDate' | 'endDate' | 'headcount' | 'optionId' | 'optionQuantity'>;

const PACKAGE_CHANGED = [
  'BOOKING-0002',
  'BOOKING-0008',
  'BOOKING-0012',
  'BOOKING-0016',
  'BOOKING-0025',
] as const;

export function useRequestBooking(draft: Draft): Action<Terms, BookingDetail> {
  const { packageId, selection } = draft;
  const client = useQueryClient();
  return useAction<Terms, BookingDetail>({
    // The estimate may move between two presses, which are still one request.
    subject: ({ participants, employerRegion, knownBooking, phone, arrivalTime, note }) => [
      selection,
      participants,
      employerRegion,
      knownBooking,
      [phone, arrivalTime, note],
    ],
    send: (terms: Terms, { headers }) =>
      api('POST /api/booking/{packageId}', {
        params: { packageId },
        headers,
        form: {
          startDate: selection.checkIn,
          endDate: selection.checkOut,
          headcount: selection.headcount,
          optionId: selection.options.map(({ id }) => id),
          optionQuantity: selection.options.map(({ quantity }) => quantity),
          ...terms,
        },
      }),
    onSuccess: () => client.removeQueries({ queryKey: PACKAGE_LISTS_KEY }),
    // The package has changed. Waiting for it keeps the button busy until the new total shows.
    async onError(error) {
      if (!hasErrorCode(error, ...PACKAGE_CHANGED)) return;
      await client.invalidateQueries({ queryKey: packageKey(packageId) });
    },
  });
}
