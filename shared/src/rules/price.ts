export const MAX_PRICE = 10_000_000;
export const SURCHARGE_PERCENT = 3;
/** The surcharge's one name. It promises no subsidy, since a stay that gets none pays it too. */
export const SURCHARGE_NAME = '공공 패키지 수수료';
export const SURCHARGE_LABEL = `${SURCHARGE_NAME}(${SURCHARGE_PERCENT}%)`;
export const SURCHARGE_PURPOSE =
  '지원금 대리 신청 업무의 운영비로, 정부·지자체가 등록한 패키지의 모든 예약에 붙습니다.';

export interface PricedOption {
  price: number;
  quantity: number;
  /** The product category; only `ACCOMMODATION` is charged for each night. */
  type: string;
  /** The line as the server priced it. Nights may differ, and `price` is then their average. */
  quotedAmount?: number;
}

export interface Price {
  subtotal: number;
  surcharge: number;
  total: number;
}

export function lineAmount(option: PricedOption, nights: number): number {
  const { price, quantity, type, quotedAmount } = option;
  return quotedAmount ?? price * quantity * (type === 'ACCOMMODATION' ? nights : 1);
}

/** A government package adds 3% of the sum of its lines, rounded down once. */
export function withSurcharge(subtotal: number, regType: string): Price {
  const surcharge = regType === 'GOVERNMENT' ? Math.floor((subtotal * SURCHARGE_PERCENT) / 100) : 0;
  return { subtotal, surcharge, total: subtotal + surcharge };
}

/** @deprecated It knows no rates: ask `POST /api/package/{packageId}/quote`. */
export function priceBooking(
  options: readonly PricedOption[],
  nights: number,
  regType: string,
): Price {
  const subtotal = options.reduce((sum, option) => sum + lineAmount(option, nights), 0);
  return withSurcharge(subtotal, regType);
}

/** `102,989원` */
const GROUPED = new Intl.NumberFormat('ko-KR');

export function formatWon(amount: number): string {
  return `${GROUPED.format(amount)}원`;
}
