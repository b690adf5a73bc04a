import type { Person } from '@workation/shared/contracts/subsidy/teams';
import { isEmail, normalizeEmail } from '@workation/shared/rules/email';
import { isPhone, normalizePhone } from '@workation/shared/rules/phone';
import { cleanText } from '@workation/shared/rules/text';

const MAX_TEXT_LENGTH = 50;
const MAX_CELL_LENGTH = 300;
const ROUNDED_BY_EXCEL = /^\d(\.\d+)?e\+?\d+$/i;
/** What people put in a cell to say that it is empty. */
const NOTHING = /^(?:[-–—.]+|없음|해당 ?없음|#?n\/?a|null|none)$/i;

export interface CheckedPerson extends Person {
  problems: string[];
}

/** Undoes the `="…"` and `'…` that keep a cell as text, and invisible pasted characters. */
export function plainCell(cell: string): string {
  const text = cleanText(cell.slice(0, MAX_CELL_LENGTH).replace(/\p{Cf}/gu, ''))
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'/, '')
    .replace(/\s+/g, ' ');
  return NOTHING.test(text) ? '' : text;
}

/** Excel takes a phone for a number: it drops the zero, and may add decimals or commas. */
function readPhone(cell: string): string | undefined {
  const bare = cell.replace(/^([\d,]{8,})\.0+$/, '$1').replaceAll(',', '');
  const phone = [bare, `0${bare}`].find(isPhone);
  return phone && normalizePhone(phone);
}

function phoneProblem(cell: string): string {
  return ROUNDED_BY_EXCEL.test(cell)
    ? `연락처 '${cell}'은(는) 엑셀이 줄여 쓴 숫자입니다. 셀 서식을 텍스트로 바꿔 다시 입력해 주세요.`
    : `연락처 '${cell}'의 형식이 올바르지 않습니다.`;
}

/** A person in the form in which they are stored, and what stops them from being stored. */
export function checkPerson(typed: Person): CheckedPerson {
  const name = plainCell(typed.name);
  const department = plainCell(typed.department);
  const email = normalizeEmail(plainCell(typed.email).replace(/^mailto:|^[^<]*<|>$/gi, ''));
  const phoneCell = plainCell(typed.phone);
  const phone = readPhone(phoneCell);

  const problems: string[] = [];
  if (!name) problems.push('이름이 비어 있습니다.');
  else if (name.includes('?')) problems.push(`이름 '${name}'에 깨진 글자(?)가 있습니다.`);
  if (Math.max(name.length, department.length) > MAX_TEXT_LENGTH) {
    problems.push(`이름과 부서는 ${MAX_TEXT_LENGTH}자까지 쓸 수 있습니다.`);
  }
  if (!email && !typed.companion) problems.push('초대를 보낼 이메일이 비어 있습니다.');
  if (email && !isEmail(email)) problems.push(`이메일 '${email}'의 형식이 올바르지 않습니다.`);
  if (phoneCell && !phone) problems.push(phoneProblem(phoneCell));

  const { companion } = typed;
  return { name, email, phone: phone ?? phoneCell, department, companion, problems };
}
