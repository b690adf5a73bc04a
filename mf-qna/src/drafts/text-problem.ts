/** What is wrong with typed text. Leave out `whenEmpty` for an optional field. */
export function textProblem(text: string, limit: number, whenEmpty?: string): string | null {
  const { length } = text.normalize('NFC').trim();
  if (length === 0) return whenEmpty ?? null;
  return length > limit ? `${limit.toLocaleString('ko-KR')}자까지 입력할 수 있습니다.` : null;
}
