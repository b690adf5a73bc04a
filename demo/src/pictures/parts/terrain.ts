import { HEIGHT, WIDTH, type Canvas } from '../canvas';
import { mix } from '../colour';
import { fade, path, place, rect, repeat } from '../shapes';

/** A rolling skyline across the picture, filled down to `foot`. */
export function ridge(
  { random }: Canvas,
  y: number,
  swell: number,
  fill: string,
  foot = HEIGHT,
): string {
  const steps = random.pick([3, 4, 5]);
  const step = (WIDTH + 200) / steps;
  const phase = random.pick([0, 1]);
  const left = -random.between(0, 200);
  const curve = repeat(steps, (index) => {
    const height = y + ((index + phase) % 2 ? 0.4 : -1) * swell * random.between(0.4, 1);
    const x = left + step * (index + 1);
    return `S${x - step * 0.4} ${height} ${x} ${height}`;
  });
  return path(`M${left} ${foot}V${y - phase * swell * 0.6}${curve}V${foot}z`, fill);
}

/** Ranges one behind another, each with mist lying at its foot. */
export function ranges(canvas: Canvas, top: number, count: number, gap: number): string {
  return repeat(count, (index) => {
    const colour = canvas.depth(index * 0.17);
    const y = top + index * gap;
    return ridge(
      canvas,
      y,
      80 - index * 10,
      canvas.gradient(colour, mix(colour, canvas.palette.sky[2], 0.6)),
      y + gap + 130,
    );
  });
}

export function peak(
  canvas: Canvas,
  x: number,
  foot: number,
  scale: number,
  nearness: number,
): string {
  const { sky, deep, cloud } = canvas.palette;
  const rock = canvas.depth(nearness);
  const snow =
    canvas.mood === 'winter'
      ? path('M0-300l52 48 30 8 44 58-50-18-22 30-36-38-40 34-18-34-62 24 46-66 22-6z', cloud)
      : '';
  return canvas.stamp(
    x,
    foot,
    scale,
    path(
      'M-400 0l150-120 44-10 54-62 50 14 46-68 22-6L0-300l52 48 30 8 66 86 44-12 76 92L400 0z',
      canvas.gradient(mix(rock, sky[2], 0.15), mix(rock, sky[2], 0.4)),
    ),
    snow,
    fade(
      0.16,
      path(
        'M0-300l52 48 30 8 66 86 44-12 76 92L400 0H90L30-70l18-50-56-70 18-50zM-152-192l50 14 30 80-50-36z',
        deep,
      ),
    ),
  );
}

export function islet(x: number, horizon: number, scale: number, fill: string): string {
  return place(x, horizon, scale, path('M-170 1q50-14 84-44t72-14t62 14t122 44z', fill));
}

export function mist(canvas: Canvas, y: number, height: number): string {
  const colour = canvas.palette.sky[2];
  return rect(0, y, WIDTH, height, canvas.gradient(`${colour}00`, `${colour}80`));
}

export function meadow(canvas: Canvas, y: number, swell: number): string {
  const { land, deep } = canvas.palette;
  return ridge(canvas, y, swell, canvas.gradient(land, mix(land, deep, 0.35)));
}

export function boulders(canvas: Canvas, x: number, y: number, scale: number): string {
  return canvas.stamp(
    x,
    y,
    scale,
    path('M-70 0l16-40 36-18 34 20 10 20 26-10L76 0z', canvas.shaded('#a59a88', 0.2)),
    path('M-18-58l34 20L34 0H-6l4-30zM52-28L76 0H54z', canvas.shaded('#a59a88', 0.5)),
  );
}
