export const VAT_PERCENT = 10;

export interface Taxed {
  supply: number;
  vat: number;
}

/** Prices include VAT. The tax is rounded down, and the supply price is the rest. */
export function splitVat(amount: number): Taxed {
  const vat = Math.floor((amount * VAT_PERCENT) / (100 + VAT_PERCENT));
  return { supply: amount - vat, vat };
}
