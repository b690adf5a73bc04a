import { createHmac, randomInt } from 'node:crypto';
import type { PhoneState } from '@workation/shared/contracts/members/phone';
import type { ErrorCode } from '@workation/shared/errors';
import { RESEND_COOLDOWN_SECONDS } from '@workation/shared/rules/account';
import { PHONE_CODE_DIGITS, PHONE_CODE_MINUTES } from '@workation/shared/rules/phone';
import {
  type Router,
  type Services,
  type Trx,
  Refusal,
  describeWait,
  enforceRateLimit,
} from '../../platform';
import { lockMember, readMember, updateMember } from '../accounts';
import { queueMessages } from './outbox';
import { solapiSettings } from './solapi-settings';

const MAX_FAILURES = 5;
const DAY_SECONDS = 86_400;
const COOLDOWN = { max: 1, windowSeconds: RESEND_COOLDOWN_SECONDS };
const PER_ACCOUNT = { max: 10, windowSeconds: DAY_SECONDS };
const PER_NUMBER = { max: 5, windowSeconds: DAY_SECONDS };

/** Keyed, since so few digits could be found again from a plain hash. */
const hashOf = ({ keyFor }: Services, digits: string): string =>
  createHmac('sha256', keyFor('phone-code')).update(digits).digest('base64url');

/** Counted in `trx`, so a request that is refused or repeated uses nothing up. */
async function limitCodes(
  services: Services,
  trx: Trx,
  memberId: number,
  phoneNum: string,
): Promise<void> {
  const limits = [
    [`wait ${memberId}`, COOLDOWN, '인증번호를 방금 보냈습니다.'],
    [
      `account ${memberId}`,
      PER_ACCOUNT,
      `한 계정은 인증번호를 하루 ${PER_ACCOUNT.max}번까지 받을 수 있습니다.`,
    ],
    [
      `number ${hashOf(services, phoneNum)}`,
      PER_NUMBER,
      `한 번호로는 인증번호를 하루 ${PER_NUMBER.max}번까지 보낼 수 있습니다.`,
    ],
  ] as const;
  for (const [key, limit, cause] of limits) {
    await enforceRateLimit({ ...services, db: trx }, `phone code ${key}`, limit, (retryAfter) => {
      const message = `${cause} ${describeWait(retryAfter)} 후에 다시 요청해 주세요.`;
      return new Refusal('PHONE-0007', message, { retryAfter });
    });
  }
}

async function sendCode(
  services: Services,
  trx: Trx,
  memberId: number,
  phoneNum: string,
): Promise<void> {
  if (!solapiSettings(services.settings)) throw new Refusal('PHONE-0008');
  await limitCodes(services, trx, memberId, phoneNum);

  const code = Array.from({ length: PHONE_CODE_DIGITS }, () => randomInt(10)).join('');
  const expiresAt = new Date(services.clock.now().getTime() + PHONE_CODE_MINUTES * 60_000);
  const row = { phoneNum, codeHash: hashOf(services, code), failures: 0, isUsed: false, expiresAt };
  await trx
    .insertInto('phoneCodes')
    .values({ ...row, memberId })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(row))
    .execute();
  await queueMessages(services, trx, {
    memberId,
    recipient: phoneNum,
    template: 'code',
    variables: { 인증번호: code, 유효시간: String(PHONE_CODE_MINUTES) },
  });
}

/** Returns its refusal rather than throwing it, which would roll back the count of wrong guesses. */
async function tryCode(
  services: Services,
  trx: Trx,
  memberId: number,
  typed: string,
): Promise<ErrorCode | null> {
  const now = services.clock.now();
  // The member's row comes first, as it does in a withdrawal.
  await lockMember(trx, memberId);
  const code = await trx
    .selectFrom('phoneCodes')
    .selectAll()
    .where('memberId', '=', memberId)
    .forUpdate()
    .executeTakeFirst();
  if (!code) return 'PHONE-0006';
  const isRight = code.codeHash === hashOf(services, typed);
  if (code.isUsed) return isRight ? 'PHONE-0004' : 'PHONE-0006';
  if (code.expiresAt <= now) return 'PHONE-0003';
  if (code.failures >= MAX_FAILURES) return 'PHONE-0005';

  await trx
    .updateTable('phoneCodes')
    .set(isRight ? { isUsed: true } : { failures: code.failures + 1 })
    .where('memberId', '=', memberId)
    .execute();
  if (!isRight) return 'PHONE-0002';
  // In two steps, because storing another number unconfirms it.
  await updateMember(trx, memberId, { phoneNum: code.phoneNum });
  await updateMember(trx, memberId, { phoneConfirmedAt: now });
  return null;
}

export function phoneRoutes(router: Router, services: Services): void {
  async function readState(memberId: number): Promise<PhoneState> {
    const { phoneNum, phoneConfirmedAt } = await readMember(services.db, memberId);
    const isOffered = solapiSettings(services.settings) !== null;
    return { isOffered, phoneNum, isConfirmed: phoneConfirmedAt !== null };
  }

  router.handle('GET /api/member/phone', ({ caller }) => readState(caller.id));

  router.handle('POST /api/member/phone/code', async ({ caller, body: { phoneNum }, once }) => {
    await once((trx) => sendCode(services, trx, caller.id, phoneNum), {
      essence: hashOf(services, phoneNum),
    });
    return { message: '인증번호를 문자로 보냈습니다.' };
  });

  router.handle('POST /api/member/phone/confirm', async ({ caller, body: { code }, once }) => {
    const refusal = await once((trx) => tryCode(services, trx, caller.id, code), {
      essence: hashOf(services, code),
    });
    if (refusal) throw new Refusal(refusal, undefined, { field: 'code' });
    return readState(caller.id);
  });
}

/** A day late, so that an old code is still told apart from a wrong one. */
export async function forgetOldCodes({ db, clock }: Services): Promise<void> {
  const oldest = new Date(clock.now().getTime() - DAY_SECONDS * 1000);
  await db.deleteFrom('phoneCodes').where('expiresAt', '<', oldest).execute();
}
