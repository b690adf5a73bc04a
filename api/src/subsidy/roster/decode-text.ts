import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { unreadable } from './sheet';

const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Korean Excel saves CP949, UTF-8 or, as "Unicode text", UTF-16. */
export function decodeText(bytes: Buffer): string {
  const marked = BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)];
  const text = iconv.decode(bytes, marked ?? (isUtf8(bytes) ? 'utf-8' : 'cp949'));
  if (text.includes('\0')) {
    throw unreadable('명단 파일이 아닙니다. CSV 또는 xlsx 파일을 올려 주세요.');
  }
  const damagedAt = text.indexOf('\uFFFD');
  if (damagedAt >= 0) {
    const line = text.slice(0, damagedAt).split(/\r\n|\r|\n/).length;
    throw unreadable(
      `${line}행에 깨진 글자가 있습니다. 엑셀에서 'CSV UTF-8' 형식으로 다시 저장해 주세요.`,
    );
  }
  return text;
}
