export const TAX_DOCUMENT_LABELS: Record<string, string> = {
  TAX_INVOICE: '세금계산서',
  EXPENSE_RECEIPT: '현금영수증(지출증빙용)',
  DEDUCTION_RECEIPT: '현금영수증(소득공제용)',
};

/** `kind` is any text, since a newer server may know more. */
export function taxDocumentLabel(kind: string): string {
  return TAX_DOCUMENT_LABELS[kind] ?? '증빙';
}
