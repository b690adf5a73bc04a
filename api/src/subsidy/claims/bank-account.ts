import { createHmac } from 'node:crypto';
import { type Services, seal, unseal } from '../../platform';
import type { ClaimRecord } from '../tables';

const PURPOSE = 'subsidy account';
const DIGITS_SHOWN = 4;

export interface BankAccount {
  bank: string;
  number: string;
  holder: string;
}

type StoredAccount = Pick<ClaimRecord, 'sealedAccount' | 'accountDigest'>;

export function sealAccount({ keyFor }: Services, account: BankAccount): StoredAccount {
  const digest = createHmac('sha256', keyFor(`${PURPOSE} digest`)).update(account.number);
  return {
    sealedAccount: seal(keyFor(PURPOSE), JSON.stringify(account)),
    accountDigest: digest.digest('base64url'),
  };
}

/** Null once the record's time is up and the account has been erased. */
export function openAccount(
  { keyFor }: Services,
  { sealedAccount }: Pick<StoredAccount, 'sealedAccount'>,
): BankAccount | null {
  return sealedAccount ? (JSON.parse(unseal(keyFor(PURPOSE), sealedAccount)) as BankAccount) : null;
}

/** Screens show only the last digits. The whole number leaves only in the audited payment list. */
export function maskAccount(account: BankAccount | null): BankAccount | null {
  if (!account) return null;
  const { number } = account;
  return { ...account, number: number.slice(-DIGITS_SHOWN).padStart(number.length, '*') };
}
