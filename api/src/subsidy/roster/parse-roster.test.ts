import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import iconv from 'iconv-lite';
import { Refusal } from '../../platform';
import { parseRoster } from './parse-roster';

const HEADER = ['이름', '이메일', '연락처', '부서', '구분'];
/** 똠 is in CP949 but not in EUC-KR, so the wrong decoder shows. */
const ROWS = [
  ['똠방 가', 'a@example.com', '010-1234-5678', '기획, "운영"; 1팀', '참가자'],
  ['참가자 나', 'b@example.com', '02-123-4567', '', ''],
  ['가족 다', '', '', '', '동반자'],
];
const PEOPLE = [
  {
    name: '똠방 가',
    email: 'a@example.com',
    phone: '01012345678',
    department: '기획, "운영"; 1팀',
    companion: false,
    problems: [],
  },
  {
    name: '참가자 나',
    email: 'b@example.com',
    phone: '021234567',
    department: '',
    companion: false,
    problems: [],
  },
  { name: '가족 다', email: '', phone: '', department: '', companion: true, problems: [] },
];

const read = async (content, choices) => (await parseRoster(Buffer.from(content), choices)).rows;

async function workbook(...sheets) {
  const named = sheets.map((sheet, index) => ({
    name: `시트${index + 1}`,
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  return Buffer.from(await writeXlsx({ sheets: named }));
}

test('a roster gives the same people however it was saved', async () => {
  const saved = fc.record({
    encoding: fc.constantFrom(
      ['cp949'],
      ['utf8'],
      ['utf8', { addBOM: true }],
      ['utf16le', { addBOM: true }],
    ),
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    title: fc.constantFrom(
      [],
      [['3월 워케이션 참가자 명단']],
      [['명단; 최종, 이름 순'], [], ['작성', '총무팀']],
    ),
    gap: fc.constantFrom([], [[]], [['', '', '', '', '']]),
    header: fc.constantFrom(
      HEADER,
      ['성 명*', 'E-Mail', '휴대폰 번호(선택)', '소속', '참가 구분'],
      ['Full Name', 'email_address', 'Mobile', 'Dept.', 'Type'],
    ),
    phone: fc.constantFrom(
      (phone) => phone,
      (phone) => phone.replace(/^0|-/g, ''),
      (phone) => phone.replace(/^0/, '+82 '),
      (phone) => phone && `="${phone}"`,
    ),
    reversed: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      saved,
      async ({ encoding, delimiter, newline, title, gap, header, phone, reversed }) => {
        const body = ROWS.flatMap((row) => [...gap, row.with(2, phone(row[2]))]);
        const table = [header, ...body, ...gap].map((row) => (reversed ? row.toReversed() : row));
        const text = stringify([...title, ...table], { delimiter, record_delimiter: newline });
        expect(await read(iconv.encode(text, ...encoding))).toMatchObject(PEOPLE);
      },
    ),
    { seed: 7, numRuns: 300 },
  );
});

test('a workbook gives them too, with numbers, links, formulas and a sheet of notes', async () => {
  const cells = new Map([
    ['3,0', { richText: [{ text: '똠방 ' }, { text: '가'.normalize('NFD') }] }],
    ['3,1', { value: 'a@example.com', hyperlink: { target: 'mailto:a@example.com' } }],
    ['3,3', { formula: 'Z1', formulaResult: ROWS[0][3] }],
  ]);
  const rows = [['명단'], [], HEADER, [null, null, 1012345678], ...ROWS.slice(1)];
  const bytes = await workbook([['작성 안내']], { rows, cells });
  expect(await read(bytes)).toEqual(PEOPLE.map((person, index) => ({ ...person, row: 4 + index })));
});

test('cells pasted without a header are read when only one reading fits', async () => {
  expect(
    await read('1\t1012345678\t동료 가\tA@Example.com\n2\t\t동료 나\t나 <b@example.com>\n'),
  ).toMatchObject([
    { row: 1, name: '동료 가', email: 'a@example.com', phone: '01012345678', problems: [] },
    { row: 2, name: '동료 나', email: 'b@example.com', phone: '', problems: [] },
  ]);
});

test('a shortened phone among pasted cells spoils only its own row', async () => {
  const rows = await read('가\ta@example.com\t1012345678\n나\tb@example.com\t1.01E+09');
  expect(rows.map(({ problems }) => problems.length)).toEqual([0, 1]);
});

test.each([
  [',a@example.com,,', '이름이 비어'],
  ['?방,a@example.com,,', '깨진 글자'],
  ['가,,,', '이메일이 비어'],
  ['가,a@example,,', "'a@example'의 형식"],
  ['가,a@example.com,1.01E+09,', '엑셀이 줄여 쓴'],
  ['가,a@example.com,010-12,', "'010-12'의 형식"],
  ['가,a@example.com,,미정', "구분 '미정'"],
  ['가,a@example.com,,,남는 칸', '머리글보다 많습니다'],
])('the row %s is named by its number and cause', async (row, cause) => {
  const [bad] = await read(`명단\n이름,이메일,전화,구분\n\n${row}`);
  expect(bad).toMatchObject({ row: 4, problems: [expect.stringContaining(cause)] });
});

test.each([
  [
    'two name columns',
    () => '이름,성명,이메일\n가,나,a@example.com',
    "이름 열이 둘 있습니다('이름', '성명')",
  ],
  ['no address column', () => '이름,연락처\n가,01012345678', "'이메일' 열이 없습니다"],
  ['no header and two text columns', () => '가,개발팀,a@example.com', '어느 열이 이름인지'],
  ['two rosters', () => workbook([HEADER, ROWS[0]], [HEADER, ROWS[1]]), "'시트1', '시트2'"],
  ['an open quote', () => '이름,이메일\n"가,a@example.com\n나,b@example.com', '2행의 큰따옴표'],
  [
    'broken text',
    () => Buffer.from('name,email\nJos\xe9,a@example.com', 'latin1'),
    '2행에 깨진 글자',
  ],
  ['an old Excel file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'xls 파일'],
  ['a cut-off workbook', async () => (await workbook([HEADER])).subarray(0, 900), '손상'],
  [
    'a workbook that unpacks to 9 MB',
    () => workbook([['가'.repeat(3 * 1024 * 1024)]]),
    '너무 많습니다',
  ],
  [
    'one long text in 100,000 cells',
    () => workbook(Array(2000).fill(Array(50).fill('가'.repeat(30_000)))),
    '너무 많습니다',
  ],
  ['one endless line', () => `이름,이메일\n가${','.repeat(1e6)}`, '2행이 너무 깁니다'],
  ['nobody in it', () => '이름,이메일\n', '사람이 없습니다'],
])('a file with %s is refused, naming the cause', async (_, content, cause) => {
  await expect(read(await content())).rejects.toThrow(cause);
});

test('the booker settles the sheet, the columns and who is a companion', async () => {
  const staff = [
    ['닉네임', '성명', '이름', '이메일', '구분'],
    ['별', '가', 'Ga', 'a@example.com', 'A조'],
    ['달', '나', 'Na', 'b@example.com', 'B조'],
  ];
  const bytes = await workbook([HEADER, ROWS[0]], staff);
  const layoutAfter = (choices) => read(bytes, choices).catch(({ details }) => details.layout);
  expect(await layoutAfter({})).toEqual({ sheets: ['시트1', '시트2'], sheet: null, columns: [] });
  expect((await layoutAfter({ sheet: 1 })).columns.slice(0, 3)).toEqual([
    { heading: '닉네임', example: '별', holds: 'ignored' },
    { heading: '성명', example: '가', holds: 'name' },
    { heading: '이름', example: 'Ga', holds: 'name' },
  ]);

  const columns = ['ignored', 'name', 'ignored', 'email', 'kind'];
  expect(await read(bytes, { sheet: 1, columns, companions: [3] })).toMatchObject([
    { name: '가', isKindInDoubt: true, problems: [expect.stringContaining("구분 'A조'")] },
    { name: '나', companion: true, problems: [] },
  ]);
  expect(await read(bytes, { sheet: 1, columns: columns.with(4, 'ignored') })).toMatchObject([
    { name: '가', companion: false, problems: [] },
    { name: '나', companion: false, problems: [] },
  ]);
});

test.each([
  ['구분', '정규직', 'participant'],
  ['구분', '동반자(배우자)', 'companion'],
  ['구분', '직원 가족', 'companion'],
  ['구분', '본인+배우자', 'question'],
  ['구분', '동반 1명', 'question'],
  ['동반자 여부', 'N', 'participant'],
  ['동반자 여부', 'Y', 'question'],
  ['동반자', '없음', 'participant'],
  ['관계', '배우자', 'question'],
  ['비고', '채식', 'participant'],
])('%s holding %s is a %s', async (heading, cell, kind) => {
  const [{ companion, problems }] = await read(`이름,이메일,${heading}\n가,a@example.com,${cell}`);
  expect(problems.length > 0 ? 'question' : companion ? 'companion' : 'participant').toBe(kind);
});

test.each([
  ['a title', '동반자 명단', { companion: true, problems: [] }],
  ['a title and other columns', '■ 가족\n비고,이메일,성명\n', { companion: true, problems: [] }],
  ['other columns alone', '비고,이메일,성명\n', { isKindInDoubt: true }],
  ['a remark', ',,함께 가는 가족', { isKindInDoubt: true }],
])('someone below %s gets no seat unasked', async (_, between, expected) => {
  const last = between.endsWith('\n') ? ',b@example.com,나' : '\n나,b@example.com,';
  const rows = await read(`이름,이메일,비고\n가,a@example.com,\n${between}${last}`);
  expect(rows).toMatchObject([
    { name: '가', companion: false, problems: [] },
    { name: '나', ...expected },
  ]);
});

test('a header of two rows is read from CSV too, and a formatted last row costs nothing', async () => {
  const person = { name: '가', email: 'a@example.com', phone: '01012345678', problems: [] };
  expect(await read('성명,연락처,\n,휴대폰,이메일\n가,01012345678,a@example.com')).toMatchObject([
    person,
  ]);

  const cells = new Map([['99999,4', { value: null, style: { font: { bold: true } } }]]);
  const bytes = await workbook({ rows: [HEADER, ['가', 'a@example.com', '01012345678']], cells });
  expect(await read(bytes)).toMatchObject([person]);
});

test('500 rows are read and 501 are refused, while empty rows do not count', async () => {
  const rows = (count) => [HEADER, ...Array.from({ length: count }, () => ROWS[1])];
  expect(await read(stringify(rows(500)) + ',,,,\n'.repeat(100_000))).toHaveLength(500);
  for (const content of [
    stringify(rows(501)),
    stringify(rows(20_000)),
    await workbook(rows(501)),
  ]) {
    await expect(read(content)).rejects.toMatchObject({ code: 'SUBSIDY-0012' });
  }
});

test('any text gives rows or a refusal, never a crash', async () => {
  const unit = fc.constantFrom(
    '이름',
    '이메일',
    ',',
    ';',
    '\t',
    '\n',
    '"',
    '@',
    '가',
    '0',
    ' ',
    'PK\x03\x04',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 40, size: 'max' }), async (text) => {
      const outcome = await read(text).catch((error) => error);
      expect(Array.isArray(outcome) || outcome instanceof Refusal).toBe(true);
    }),
    { seed: 7, numRuns: 500 },
  );
});
