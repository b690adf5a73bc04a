import { WIDTH, type Canvas } from '../canvas';
import { circle, dots, fade, line, path, place, rect, repeat } from '../shapes';

const CLOUDS = [
  'M-150 0q6-26 44-25q12-38 58-29q34-46 84-10q44-10 58 30q50-2 62 34z',
  'M-190 0q30-18 84-17q22-30 66-20q40-26 84 4q54-6 74 19q50 0 76 14z',
] as const;

export function cloud(canvas: Canvas, x: number, y: number, scale: number): string {
  const colour = canvas.palette.cloud;
  return place(
    x,
    y,
    scale,
    path(canvas.random.pick(CLOUDS), canvas.gradient(`${colour}f0`, `${colour}50`)),
  );
}

function birds({ random, palette }: Canvas, horizon: number): string {
  const x = random.between(250, 800);
  const y = random.between(0.25, 0.45) * horizon;
  const flock = repeat(
    3,
    (index) => `M${x + index * 44} ${y + random.between(-26, 26)}q8-7 14 2q6-9 14-4`,
  );
  return fade(0.55, line(flock, palette.deep, 2));
}

export function sky(
  canvas: Canvas,
  horizon: number,
  sunX = canvas.random.between(250, 950),
): string {
  const { palette, random, mood } = canvas;
  const isLow = mood === 'sunset' || mood === 'morning';
  const isDark = mood === 'night' || mood === 'dusk';
  const sunY = horizon * (isLow ? random.between(0.56, 0.72) : random.between(0.26, 0.38));
  const radius = isLow ? random.between(56, 76) : 40;
  return [
    rect(0, 0, WIDTH, horizon + 120, palette.sky[2]),
    rect(0, 0, WIDTH, horizon, canvas.gradient(...palette.sky)),
    isDark
      ? fade(
          0.75,
          dots(
            canvas.scatter(mood === 'night' ? 44 : 14, [0, 10], [WIDTH, horizon * 0.55]),
            palette.sun,
            3,
          ),
        )
      : '',
    fade(isDark ? 0.35 : 0.9, canvas.glow(sunX, sunY, radius * 4, palette.sun)),
    mood === 'dusk'
      ? path(`M${sunX} ${sunY - 32}a32 32 0 1 0 28 46a30 30 0 0 1-28-46`, palette.sun)
      : circle(sunX, sunY, radius, palette.sun),
    repeat(3, (index) =>
      cloud(
        canvas,
        index * 440 + random.between(20, 300),
        horizon * random.between(0.25, 0.72),
        random.between(0.6, 1.25),
      ),
    ),
    isDark ? '' : birds(canvas, horizon),
  ].join('');
}
