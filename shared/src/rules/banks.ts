export interface Bank {
  /** The three digits that bulk-transfer files take. */
  code: string;
  name: string;
}

/** Each code, the bank's name, and what else people call it. */
const NAMES: [code: string, name: string, ...others: string[]][] = [
  ['004', 'KB국민은행', '국민', 'KB'],
  ['088', '신한은행'],
  ['020', '우리은행'],
  ['081', '하나은행', 'KEB하나'],
  ['011', 'NH농협은행', '농협', 'NH'],
  ['012', '지역농축협', '단위농협', '지역농협', '축협'],
  ['003', 'IBK기업은행', '기업', 'IBK'],
  ['090', '카카오뱅크', '카카오', '카뱅'],
  ['092', '토스뱅크', '토스'],
  ['089', '케이뱅크', 'K뱅크'],
  ['023', 'SC제일은행', '제일', 'SC'],
  ['027', '한국씨티은행', '씨티'],
  ['002', 'KDB산업은행', '산업'],
  ['031', 'iM뱅크', '대구', '아이엠뱅크'],
  ['032', '부산은행'],
  ['039', '경남은행'],
  ['034', '광주은행'],
  ['037', '전북은행'],
  ['035', '제주은행'],
  ['007', '수협은행'],
  ['045', '새마을금고', '새마을'],
  ['048', '신협'],
  ['071', '우체국'],
];

export const BANKS: readonly Bank[] = NAMES.map(([code, name]) => ({ code, name }));

const bare = (name: string): string =>
  name.normalize('NFKC').replace(/\s/g, '').replace(/은행$/, '').toUpperCase();

/** By its code, or by a name as someone typed it. */
export function findBank(typed: string): Bank | undefined {
  const found = NAMES.find((names) => names.some((name) => bare(name) === bare(typed)));
  return found && { code: found[0], name: found[1] };
}

/** The banks whose bulk-transfer template the site can fill. */
export const TRANSFER_LAYOUTS = { shinhan: '신한은행', hana: '하나은행' } as const;

export type TransferLayout = keyof typeof TRANSFER_LAYOUTS;
