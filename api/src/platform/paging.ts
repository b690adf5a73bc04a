export interface PageRequest {
  page: number;
  size: number;
}

export interface Page<Item> {
  content: Item[];
  last: boolean;
  totalElements: number;
}

export function toPage<Item>(
  content: Item[],
  totalElements: number,
  { page, size }: PageRequest,
): Page<Item> {
  return { content, totalElements, last: (page + 1) * size >= totalElements };
}
