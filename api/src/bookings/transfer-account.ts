import type { Settings } from '../platform';

export interface TransferAccount {
  bank: string;
  accountNo: string;
  holder: string;
}

const DEMO_ACCOUNT = { bank: '가상은행', accountNo: '000-0000-0000-00', holder: '워케이션 데모' };

/** The account that guests transfer to; null on a site that takes cards only. */
export function transferAccount(settings: Settings): TransferAccount | null {
  const { BANK_NAME: bank, BANK_ACCOUNT_NO: accountNo, BANK_ACCOUNT_HOLDER: holder } = settings;
  if (bank && accountNo) return { bank, accountNo, holder: holder ?? settings.OPERATOR_NAME };
  return settings.WORKATION_MODE === 'demo' ? DEMO_ACCOUNT : null;
}

/** Short enough for any bank's sender field, and names the booking on the statement. */
export function depositorName(bookingId: number): string {
  return `예약${bookingId}`;
}

export function transferFor(
  settings: Settings,
  bookingId: number,
): (TransferAccount & { depositor: string }) | null {
  const account = transferAccount(settings);
  return account && { ...account, depositor: depositorName(bookingId) };
}
