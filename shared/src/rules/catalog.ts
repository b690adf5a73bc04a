export const CATEGORY_LABELS = {
  OFFICE: '오피스',
  ACCOMMODATION: '숙소',
  RESTAURANT: '식당',
  ACTIVITY: '액티비티',
} as const;

export type Category = keyof typeof CATEGORY_LABELS;

export const MAX_GUESTS = 99;
export const PACKAGE_PAGE_SIZE = 4;
export const MAX_PACKAGE_PAGE_SIZE = 100;

export function categoryLabel(category: string): string {
  return CATEGORY_LABELS[category as Category] ?? '기타';
}
