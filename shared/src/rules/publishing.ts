export const MAX_BUSINESSES = 20;
export const MAX_OPTIONS = 20;
export const MAX_ROOMS = 9999;

export const SELLER_LABELS = {
  hostName: '상호',
  hostRepresentative: '대표자',
  hostBusinessNo: '사업자등록번호',
  hostAddress: '사업장 주소',
  hostPhone: '전화번호',
  hostEmail: '이메일',
} as const;

type SellerField = keyof typeof SELLER_LABELS;

interface Publishable extends Record<SellerField, string> {
  regType: string;
  agency: string;
  address: string;
  businesses: readonly { category: string; options: readonly unknown[] }[];
}

/** What a package still lacks before it may be on sale. A draft may lack any of it. */
export function missingForSale(content: Publishable): string[] {
  const hasRooms = content.businesses.some(
    ({ category, options }) => category === 'ACCOMMODATION' && options.length > 0,
  );
  const sellerFields = Object.keys(SELLER_LABELS) as SellerField[];
  return [
    ...(content.address.trim() ? [] : ['대표 주소']),
    ...(content.regType === 'GOVERNMENT' && !content.agency.trim() ? ['운영 기관'] : []),
    ...(hasRooms ? [] : ['숙소와 객실']),
    ...sellerFields
      .filter((field) => !content[field].trim())
      .map((field) => `판매자 ${SELLER_LABELS[field]}`),
  ];
}
