import { formatDay } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { missingDocuments } from '@workation/shared/rules/subsidy/documents';
import { isStanding, markClaimFiled } from '../../bookings';
import { notify } from '../../members';
import { type Services, type Trx, Refusal } from '../../platform';
import { type Grant, assertRegionSupported } from '../budget/grants';
import { participationPath } from '../paths';
import { ownSeat } from '../teams/access';
import { type BankAccount, sealAccount } from './bank-account';
import { claimsOf, moveClaim } from './claim-records';
import { entitlement } from './entitlement';
import { mayFile, readEvidence } from './evidence';

export interface Filing {
  personId: number;
  memberId: number;
  employerRegion: string;
  flight: number;
  leisure: number;
  account?: BankAccount;
  expectedAmount?: number;
}

function whyNotNow(grant: Grant, isFiled: boolean, today: string): string {
  if (isFiled) return '이미 청구했습니다.';
  if (grant.status === '취소') return '취소된 예약은 청구할 수 없습니다.';
  if (!isStanding(grant.booking)) return '결제가 끝난 예약만 청구할 수 있습니다.';
  return today < grant.booking.endDate
    ? `체크아웃하는 ${formatDay(grant.booking.endDate)}부터 청구할 수 있습니다.`
    : `청구 기한인 ${formatDay(grant.deadline)}이 지났습니다.`;
}

/** The server works out the amount from the booking, the scans and the receipts' sums. */
export async function fileClaim(services: Services, trx: Trx, filing: Filing): Promise<number> {
  const { personId, memberId, employerRegion, flight, leisure, account } = filing;
  const { grant, person } = await ownSeat(trx, personId, memberId);
  const earlier = (await claimsOf(trx, [person])).get(personId);
  const today = services.clock.today();
  if (!mayFile(grant, earlier, today)) {
    throw new Refusal('SUBSIDY-0040', whyNotNow(grant, earlier !== undefined, today));
  }
  assertRegionSupported(grant, employerRegion);
  if (!account && !earlier) throw new Refusal('SUBSIDY-0042');

  const { attendance, documents } = await readEvidence(services, trx, { grant, person });
  const missing = missingDocuments(grant.rule, documents, flight + leisure);
  if (missing.length > 0)
    throw new Refusal('SUBSIDY-0041', `다음 서류를 올려 주세요: ${missing.join(', ')}`);
  const requested = entitlement(grant, attendance, today, { flight, leisure });
  if (requested === 0) throw new Refusal('SUBSIDY-0043');
  if ((filing.expectedAmount ?? requested) !== requested) {
    const message = `청구 금액이 ${formatWon(requested)}으로 바뀌었습니다. 근무 기록을 확인하고 다시 청구해 주세요.`;
    throw new Refusal('SUBSIDY-0007', message, { amount: requested });
  }

  const content = { flight, leisure, requested, ...(account && sealAccount(services, account)) };
  const { startDate, endDate } = grant.booking;
  const filedAt = services.clock.now();
  const claim =
    earlier ??
    (await trx
      .insertInto('subsidyClaims')
      .values({
        ...{ personId, memberId, programmeCode: grant.programmeCode, startDate, endDate },
        ...{ ...content, status: '심사중', history: '[]', filedAt },
      })
      .returningAll()
      .executeTakeFirstOrThrow());
  await moveClaim(services, trx, claim, '심사중', `${formatWon(requested)} 청구`, content);
  await trx
    .updateTable('subsidyPeople')
    .set({ employerRegion })
    .where('id', '=', personId)
    .execute();
  await markClaimFiled(trx, grant.bookingId);
  await notify(services, trx, {
    memberId,
    topic: 'subsidy',
    title: '지원금 청구를 접수했습니다',
    body: `${grant.agency}에 ${formatWon(requested)}을 청구했습니다. 심사 결과가 나오면 알려 드립니다.`,
    path: participationPath(personId),
  });
  return claim.id;
}
