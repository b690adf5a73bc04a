import type { PaidItem } from '@workation/shared/contracts/bank-fields';
import { formatWon } from '@workation/shared/rules/price';
import { lockBooking } from '../../bookings';
import { sendTransferFile } from '../../payments';
import { type Router, type Services, type Trx, Refusal, audit, sendCsv } from '../../platform';
import { openAccount } from '../claims/bank-account';
import { withEntitlements } from '../claims/entitlement';
import { agencyOf } from '../programmes/agency';
import { agencyClaim, claimsIn } from './claim-queries';
import { decideClaim } from './decide';

const PAYMENT_COLUMNS = ['청구 번호', '사업', '이름', '은행', '계좌번호', '예금주', '지급액'];

/** Excel would take bare digits for a number, dropping leading zeros and rounding the rest. */
function asText(digits: string): string {
  return digits.replace(/(\d{4})(?=\d)/g, '$1-');
}

/** The approved claims with their whole accounts, so reading them is audited. With `ids`, all or none. */
async function readPayable(
  services: Services,
  officerId: number,
  { programme, ids }: { programme?: string; ids?: number[] },
) {
  const { db } = services;
  const agency = await agencyOf(db, officerId);
  const unpaid = await claimsIn(db, agency, { programme, status: '승인' })
    .$if(ids !== undefined, (claims) => claims.where('claim.id', 'in', ids ?? []))
    .selectAll('claim')
    .select(['person.name', 'programme.name as programmeName'])
    .orderBy('claim.id')
    .execute();
  // Money moves by this list, so a sum that the rule no longer gives must not be on it.
  const claims = (await withEntitlements(services, unpaid))
    .filter(({ approved, entitled }) => (approved ?? 0) <= (entitled ?? 0))
    .map((claim) => {
      const { bank = '', number: accountNo = '', holder = '' } = openAccount(services, claim) ?? {};
      return { ...claim, bank, accountNo, holder, amount: claim.approved ?? 0 };
    });
  const missing = ids?.find((id) => !claims.some((claim) => claim.id === id));
  if (missing) {
    await agencyClaim(db, missing, officerId);
    throw new Refusal(
      'SUBSIDY-0045',
      `청구 ${missing}번은 지금 지급할 수 없습니다. 목록을 다시 확인해 주세요.`,
    );
  }
  const total = claims.reduce((sum, { amount }) => sum + amount, 0);
  await audit(services, db, {
    actorId: officerId,
    action: '지급 명단 내려받기',
    target: agency,
    detail: `${claims.length}건, ${formatWon(total)}`,
  });
  return claims;
}

async function markPaid(
  services: Services,
  trx: Trx,
  officerId: number,
  items: PaidItem[],
): Promise<void> {
  const ids = items.map(({ id }) => id);
  const bookings = await claimsIn(trx, await agencyOf(trx, officerId), {})
    .select('person.bookingId')
    .where('claim.id', 'in', ids)
    .orderBy('person.bookingId')
    .execute();
  // Each decision goes on to a budget, which comes after every booking in the order of locks.
  for (const { bookingId } of bookings) await lockBooking(trx, bookingId);
  for (const { id: claimId, version } of items) {
    const ruling = { claimId, officerId, version, decision: 'pay', note: '' } as const;
    await decideClaim(services, trx, ruling).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const message = `청구 ${claimId}번 때문에 한 건도 처리하지 않았습니다. ${error.message}`;
      throw new Refusal(error.code, message, error.details);
    });
  }
}

export function payoutRoutes(router: Router, services: Services): void {
  const { clock } = services;

  router.handle('GET /api/console/subsidy/payments', async ({ caller, query, reply }) => {
    const rows = (await readPayable(services, caller.id, query)).map((claim) => {
      const { id, programmeName, name, bank, accountNo, holder, amount } = claim;
      return [id, programmeName, name, bank, asText(accountNo), holder, amount];
    });
    return sendCsv(reply, `지원금 지급 명단 ${clock.today()}.csv`, [PAYMENT_COLUMNS, ...rows]);
  });

  router.handle(
    'GET /api/console/subsidy/payments/transfer-file',
    async ({ caller, query: { id: ids, layout }, reply }) => {
      const transfers = (await readPayable(services, caller.id, { ids })).map((claim) => ({
        ...claim,
        theirNote: '워케이션지원금',
        ourNote: `청구${claim.id}`,
      }));
      const name = `지원금 대량이체 ${clock.today()}`;
      return sendTransferFile(reply, { name, layout }, transfers);
    },
  );

  router.handle('POST /api/console/subsidy/payments', async ({ caller, body, once }) => {
    await once((trx) => markPaid(services, trx, caller.id, body.items));
    return { message: `${body.items.length}건을 지급완료로 기록했습니다.` };
  });
}
