import type { PayoutAccount, PayoutAccountInput } from '@workation/shared/contracts/settlement';
import { findBank } from '@workation/shared/rules/banks';
import { maskAccount } from '../payments';
import {
  type Db,
  type Services,
  type Trx,
  assertSeen,
  audit,
  queueMail,
  seal,
  unseal,
  versionOf,
} from '../platform';

const KEY_PURPOSE = 'payout-accounts';

export function openAccount({ keyFor }: Services, sealed: string): PayoutAccountInput {
  return JSON.parse(unseal(keyFor(KEY_PURPOSE), sealed)) as PayoutAccountInput;
}

const bankName = ({ bankCode }: PayoutAccountInput): string => findBank(bankCode)?.name ?? bankCode;

const mask = (account: PayoutAccountInput): string =>
  maskAccount({ ...account, bank: bankName(account) });

/** Screens show only the last digits. The whole number leaves only in an audited transfer file. */
export function maskedAccount(services: Services, sealed: string | null): string | null {
  return sealed && mask(openAccount(services, sealed));
}

export async function findAccount(
  services: Services,
  db: Db,
  memberId: number,
): Promise<{
  version: number;
  saved?: PayoutAccountInput & { sealedAccount: string; savedAt: Date };
}> {
  const row = await db
    .selectFrom('payoutAccounts')
    .selectAll()
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  const version = versionOf({ 계좌: row?.sealedAccount ?? '' });
  return { version, saved: row && { ...row, ...openAccount(services, row.sealedAccount) } };
}

export async function readPayoutAccount(
  services: Services,
  memberId: number,
): Promise<PayoutAccount> {
  const { saved, version } = await findAccount(services, services.db, memberId);
  if (!saved) return { account: null, version };
  return {
    account: { ...saved, masked: mask(saved), savedAt: saved.savedAt.toISOString() },
    version,
  };
}

/** The mail goes whatever the host's notification choices, so nobody can redirect money unnoticed. */
export async function savePayoutAccount(
  services: Services,
  trx: Trx,
  memberId: number,
  { version: seen, ...account }: PayoutAccountInput & { version?: number },
): Promise<void> {
  const { email } = await trx
    .selectFrom('members')
    .select('email')
    .where('id', '=', memberId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const { saved, version } = await findAccount(services, trx, memberId);
  const fields = ['bankCode', 'accountNo', 'holder'] as const;
  if (fields.every((field) => saved?.[field] === account[field])) return;
  assertSeen(seen, { version, facts: { '정산 계좌': saved ? mask(saved) : '' } });

  const row = {
    sealedAccount: seal(services.keyFor(KEY_PURPOSE), JSON.stringify(account)),
    savedAt: services.clock.now(),
  };
  await trx
    .insertInto('payoutAccounts')
    .values({ ...row, memberId })
    .onConflict((earlier) => earlier.column('memberId').doUpdateSet(row))
    .execute();

  const verb = saved ? '변경' : '등록';
  // The log outlives the member, so it names no holder.
  const detail = `${bankName(account)} ****${account.accountNo.slice(-4)}`;
  const entry = { actorId: memberId, action: `정산 계좌 ${verb}`, target: `회원 ${memberId}` };
  await audit(services, trx, { ...entry, detail });
  if (!email) return;
  await queueMail(services, trx, {
    to: email,
    subject: `[워케이션] 정산 계좌가 ${verb}되었습니다`,
    text: [
      `앞으로 정산금은 ${mask(account)} 계좌로 보내 드립니다.`,
      ...(saved ? [`이전 계좌: ${mask(saved)}`] : []),
      '직접 하신 일이 아니라면 비밀번호를 바꾸고 운영자에게 바로 알려 주세요.',
      '',
      `${services.settings.PUBLIC_URL}/console/settlements`,
    ].join('\n'),
  });
}
