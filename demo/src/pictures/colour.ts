function combine(
  first: string,
  second: string,
  operation: (a: number, b: number) => number,
): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => Number.parseInt(colour.slice(start, start + 2), 16);
    return Math.round(operation(read(first), read(second)));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Colours are six-digit hex throughout the kit. */
export function mix(from: string, to: string, amount: number): string {
  return combine(from, to, (a, b) => a + (b - a) * amount);
}

export function multiply(surface: string, light: string): string {
  return combine(surface, light, (a, b) => (a * b) / 255);
}
