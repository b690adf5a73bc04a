import { decodeText } from './decode-text';
import { readDelimited } from './read-delimited';
import { readWorkbook } from './read-workbook';
import { type Sheet, unreadable } from './sheet';

const ZIP_SIGNATURE = '504b0304';
/** Old Excel files, and any Office file with a password. */
const OLE_SIGNATURE = 'd0cf11e0';

/** The sheets that hold anything. A CSV or TSV file is one sheet. */
export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLE_SIGNATURE) {
    throw unreadable(
      'xls 파일이나 암호가 걸린 파일은 읽을 수 없습니다. 암호 없는 xlsx로 저장해 주세요.',
    );
  }
  const sheets =
    signature === ZIP_SIGNATURE
      ? await readWorkbook(bytes)
      : [{ name: '', rows: await readDelimited(decodeText(bytes)) }];
  return sheets.filter(({ rows }) => rows.length > 0);
}
