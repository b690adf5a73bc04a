/** Hosts write tags with or without the sign; each is shown once, with it. */
export function readHashtags(text: string): string[] {
  return [...new Set(text.split(/[\s#]+/).filter(Boolean))].map((tag) => `#${tag}`);
}
