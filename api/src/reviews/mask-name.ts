const letters = new Intl.Segmenter('ko');

/** The first letter and two stars, whatever the name's length. A name of one letter shows none. */
export function maskName(name: string): string {
  const [first, second] = letters.segment(name.trim());
  return `${first && second ? first.segment : '*'}**`;
}
