import { sendTransferFile } from '../payments';
import type { Router, Services } from '../platform';
import { readCommissions, setDefaultCommission, setHostCommission } from './commissions';
import { readPayoutAccount, savePayoutAccount } from './payout-account';
import { reconcile } from './reconciliation';
import { readComing } from './statements/coming';
import { fileTransfers, holdStatement, markPaid, releaseStatement } from './statements/payouts';
import { listStatements, readStatement } from './statements/statement-record';

const RATE_SAVED = { message: '수수료율을 저장했습니다. 새 예약부터 적용됩니다.' };

export function hostRoutes(router: Router, services: Services): void {
  router.handle('GET /api/console/settlements', ({ caller, query }) =>
    listStatements(services, caller, query),
  );

  router.handle('GET /api/console/settlements/coming', ({ caller, query }) =>
    readComing(services, caller.id, query),
  );

  router.handle('GET /api/console/settlements/{id}', ({ caller, params }) =>
    readStatement(services, caller, params.id),
  );

  router.handle('GET /api/console/payout-account', ({ caller }) =>
    readPayoutAccount(services, caller.id),
  );

  router.handle('PUT /api/console/payout-account', async ({ caller, body, once }) => {
    // A digest that is kept for good must not let the number be guessed.
    const essence = { ...body, accountNo: body.accountNo.slice(-4) };
    await once((trx) => savePayoutAccount(services, trx, caller.id, body), { essence });
    return readPayoutAccount(services, caller.id);
  });
}

export function operatorRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  router.handle(
    'POST /api/console/settlements/{id}/hold',
    async ({ caller, params, body, once }) => {
      await once((trx) => holdStatement(services, trx, { actorId: caller.id, ...params, ...body }));
      return { message: '지급을 보류했습니다.' };
    },
  );

  router.handle(
    'POST /api/console/settlements/{id}/release',
    async ({ caller, params, body, once }) => {
      const decision = { actorId: caller.id, ...params, ...body };
      await once((trx) => releaseStatement(services, trx, decision));
      return { message: '보류를 풀었습니다.' };
    },
  );

  router.handle('GET /api/console/settlements/transfer-file', async ({ caller, query, reply }) => {
    const transfers = await db
      .transaction()
      .execute((trx) => fileTransfers(services, trx, caller.id, query.id));
    return sendTransferFile(reply, { ...query, name: `정산 대량이체 ${clock.today()}` }, transfers);
  });

  router.handle('POST /api/console/settlements/pay', async ({ caller, body, once }) => {
    await once((trx) => markPaid(services, trx, caller.id, body.items));
    return { message: `정산서 ${body.items.length}건을 지급완료로 기록했습니다.` };
  });

  router.handle('GET /api/console/commissions', ({ query }) => readCommissions(db, query));

  router.handle('PUT /api/console/commissions', async ({ caller, body, once }) => {
    await once((trx) => setDefaultCommission(services, trx, { actorId: caller.id, ...body }));
    return RATE_SAVED;
  });

  router.handle('PUT /api/console/commissions/{id}', async ({ caller, params, body, once }) => {
    const edit = { actorId: caller.id, ...params, ...body };
    await once((trx) => setHostCommission(services, trx, edit));
    return RATE_SAVED;
  });

  router.handle('GET /api/console/reconciliation', () => reconcile(services));
}
