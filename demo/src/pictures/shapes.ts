export type Point = readonly [x: number, y: number];

const { round } = Math;

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  radius = 0,
): string {
  const corners = radius ? ` rx="${radius}"` : '';
  return `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"${corners} fill="${fill}"/>`;
}

export function circle(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${round(radius)}" fill="${fill}"/>`;
}

export function ellipse(x: number, y: number, across: number, down: number, fill: string): string {
  return `<ellipse cx="${round(x)}" cy="${round(y)}" rx="${round(across)}" ry="${round(down)}" fill="${fill}"/>`;
}

function wholeNumbers(outline: string): string {
  return outline.replace(/\d+\.\d+/g, (fraction) => String(round(Number(fraction))));
}

/** An outline drawn inside another is cut out of it. */
export function path(outline: string, fill: string): string {
  return `<path d="${wholeNumbers(outline)}" fill="${fill}"/>`;
}

export function line(outline: string, colour: string, width: number): string {
  return `<path d="${wholeNumbers(outline)}" fill="none" stroke="${colour}" stroke-width="${round(width)}"/>`;
}

/** Many dots as one element: a round cap on a stroke of no length. */
export function dots(points: Point[], colour: string, size: number): string {
  return line(points.map(([x, y]) => `M${x} ${y}h0`).join(''), colour, size);
}

export function place(x: number, y: number, scale: number, ...parts: string[]): string {
  return `<g transform="translate(${round(x)} ${round(y)})scale(${Number(scale.toFixed(2))})">${parts.join('')}</g>`;
}

export function turn(degrees: number, ...parts: string[]): string {
  return `<g transform="rotate(${round(degrees)})">${parts.join('')}</g>`;
}

export function fade(opacity: number, ...parts: string[]): string {
  return `<g opacity="${opacity}">${parts.join('')}</g>`;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: round(count) }, (_, index) => make(index));
}

export function repeat(count: number, draw: (index: number) => string): string {
  return times(count, draw).join('');
}
