const segmentsOf = (pattern: string): string[] => pattern.toLowerCase().split('/').filter(Boolean);

function segmentsOverlap([a, ...restOfA]: string[], [b, ...restOfB]: string[]): boolean {
  if (a === '*' || b === '*') return true;
  if (a === undefined || b === undefined) return a === b;
  return (a === b || a.startsWith(':') || b.startsWith(':')) && segmentsOverlap(restOfA, restOfB);
}

/** Whether some address matches both route patterns. Like the router, it ignores case. */
export function pathsOverlap(a: string, b: string): boolean {
  return segmentsOverlap(segmentsOf(a), segmentsOf(b));
}
