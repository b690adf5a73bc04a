import type { OwnTaxDocument } from '@workation/shared/contracts/papers';
import { asGuest, findOwnBooking, lockBooking } from '../../bookings';
import type { Router, Services } from '../../platform';
import { markIssued, readIssueQueue } from './issue-queue';
import { readOwnDocument, requestDocument, withdrawRequest } from './tax-documents';
import { readTradeStatement } from './trade-statement';

export function paperRoutes(router: Router, services: Services): void {
  const { db } = services;
  const read = async (id: number, memberId: number): Promise<OwnTaxDocument> =>
    readOwnDocument(services, db, await findOwnBooking(db, id, memberId));

  router.handle('GET /api/booking/{id}/trade-statement', async ({ caller, params }) =>
    readTradeStatement(services, await findOwnBooking(db, params.id, caller.id)),
  );

  router.handle('GET /api/booking/{id}/tax-document', ({ caller, params }) =>
    read(params.id, caller.id),
  );

  router.handle('PUT /api/booking/{id}/tax-document', async ({ caller, params, body, once }) => {
    await once(async (trx) =>
      requestDocument(services, trx, asGuest(await lockBooking(trx, params.id), caller.id), body),
    );
    return read(params.id, caller.id);
  });

  router.handle('DELETE /api/booking/{id}/tax-document', async ({ caller, params, once }) => {
    await once(async (trx) =>
      withdrawRequest(services, trx, asGuest(await lockBooking(trx, params.id), caller.id)),
    );
    return read(params.id, caller.id);
  });

  router.handle('GET /api/console/tax-documents', ({ caller, query }) =>
    readIssueQueue(services, caller, query),
  );

  router.handle(
    'POST /api/console/bookings/{id}/tax-document/issue',
    async ({ caller, params, body, once }) => {
      await once((trx) =>
        markIssued(services, trx, { staff: caller, bookingId: params.id, ...body }),
      );
      return { message: '발급 완료로 기록했습니다.' };
    },
  );
}
