import { type TransferLayout, findBank } from '@workation/shared/rules/banks';
import type { FastifyReply } from 'fastify';
import { writeXlsx } from 'hucre/xlsx';
import { asDownload } from '../platform';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface Transfer {
  /** A code or a name. One that no code is known for goes into the file as it was typed. */
  bank: string;
  accountNo: string;
  holder: string;
  amount: number;
  /** On the payee's statement, where banks keep seven syllables. */
  theirNote: string;
  /** On the payer's own. */
  ourNote: string;
}

/** Each bank's headings, in its order, and what goes under them. */
const LAYOUTS: Record<TransferLayout, { sheet: string; columns: [string, (keyof Transfer)?][] }> = {
  shinhan: {
    sheet: '입력정보',
    columns: [
      ['*입금은행', 'bank'],
      ['*입금계좌', 'accountNo'],
      ['고객관리성명', 'holder'],
      ['*입금액', 'amount'],
      ['출금통장표시내용', 'ourNote'],
      ['입금통장표시내용', 'theirNote'],
      ['입금인코드'],
      ['비고'],
      ['업체사용key'],
    ],
  },
  hana: {
    sheet: 'Sheet1',
    columns: [
      ['입금은행', 'bank'],
      ['입금계좌번호', 'accountNo'],
      ['입금액', 'amount'],
      ['예상예금주', 'holder'],
      ['입금통장표시', 'theirNote'],
      ['출금통장표시', 'ourNote'],
      ['메모'],
      ['CMS코드'],
      ['받는분 휴대폰번호'],
    ],
  },
};

/** A bank's bulk-transfer workbook. Codes and accounts are text cells, which keep leading zeros. */
export async function sendTransferFile(
  reply: FastifyReply,
  { name, layout }: { name: string; layout: TransferLayout },
  transfers: Transfer[],
): Promise<FastifyReply> {
  const { sheet, columns } = LAYOUTS[layout];
  const rows = transfers
    .map((transfer) => ({ ...transfer, bank: findBank(transfer.bank)?.code ?? transfer.bank }))
    .map((transfer) => columns.map(([, field]) => (field ? transfer[field] : null)));
  const headings = columns.map(([heading]) => heading);
  const workbook = await writeXlsx({ sheets: [{ name: sheet, rows: [headings, ...rows] }] });
  return asDownload(reply, `${name}.xlsx`, XLSX).send(Buffer.from(workbook));
}
