import { freezeRefundRule } from '@workation/shared/rules/refund';
import type { Router, Services } from '../../platform';
import { describeSchedule } from '../refund-preview';
import { assertBookableStay } from '../request/check-request';
import { readRefundPolicy, saveRefundPolicy } from './refund-policy';

export function refundPolicyRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  router.handle('GET /api/refund-schedule', async ({ query }) => {
    assertBookableStay(query, clock.today());
    const refundRule = freezeRefundRule(await readRefundPolicy(db), query.startDate, query.endDate);
    return describeSchedule({ ...query, refundRule, paidAt: null, claimFiled: false }, clock.now());
  });

  router.handle('GET /api/refund-rules', async () => {
    const policy = await readRefundPolicy(db);
    const today = clock.today();
    return { ...policy, holidays: policy.holidays.filter(({ day }) => day > today) };
  });

  router.handle('GET /api/console/refund-rules', () => readRefundPolicy(db));

  router.handle('PUT /api/console/refund-rules', async ({ caller, body, once }) =>
    readRefundPolicy(db, await once((trx) => saveRefundPolicy(services, trx, caller.id, body))),
  );
}
