import type { BookingChange } from '@workation/shared/contracts/bookings';
import { assertRoomsFree } from '../../catalog';
import { type Router, type Services, type Trx, Refusal } from '../../platform';
import { lockBooking } from '../lock-booking';
import { asGuest, findOwnBooking } from '../ownership';
import { findChange, toChange, toPreview } from './change-record';
import { approveChange, rejectChange } from './decide-change';
import { endChange } from './end-change';
import { planChange } from './plan-change';
import { requestChange } from './request-change';

async function withdrawChange(
  services: Services,
  trx: Trx,
  memberId: number,
  { id, changeId }: { id: number; changeId: number },
): Promise<void> {
  const booking = asGuest(await lockBooking(trx, id), memberId);
  const change = await findChange(trx, changeId);
  if (change.bookingId !== id) throw new Refusal('CHANGE-0001');
  const by = { id: memberId, kind: '예약자' } as const;
  await endChange(services, trx, { booking, change }, { to: '철회', by });
}

export function changeRoutes(router: Router, services: Services): void {
  const { db, settings } = services;
  const read = async (id: number): Promise<BookingChange> =>
    toChange(await findChange(db, id), settings);

  router.handle('POST /api/booking/{id}/changes/preview', async ({ caller, params, body }) => {
    const plan = await planChange(
      services,
      db,
      await findOwnBooking(db, params.id, caller.id),
      body,
    );
    await assertRoomsFree(db, plan.addedRooms);
    return toPreview(plan);
  });

  router.handle('POST /api/booking/{id}/changes', async ({ caller, params, body, once }) => {
    const request = { memberId: caller.id, bookingId: params.id, ...body };
    return read(await once((trx) => requestChange(services, trx, request)));
  });

  router.handle(
    'POST /api/booking/{id}/changes/{changeId}/cancel',
    async ({ caller, params, once }) => {
      await once((trx) => withdrawChange(services, trx, caller.id, params));
      return read(params.changeId);
    },
  );

  router.handle('POST /api/console/changes/{id}/approve', async ({ caller, params, once }) => {
    await once((trx) => approveChange(services, trx, { staff: caller, ...params }));
    return read(params.id);
  });

  router.handle('POST /api/console/changes/{id}/reject', async ({ caller, params, body, once }) => {
    await once((trx) => rejectChange(services, trx, { staff: caller, ...params, ...body }));
    return read(params.id);
  });
}
