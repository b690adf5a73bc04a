import type { Canvas } from '../canvas';
import { PAINT } from '../palettes';
import { circle, ellipse, fade, line, path, place, rect } from '../shapes';

function head(canvas: Canvas, x: number, y: number): string {
  return (
    circle(x, y, 11, canvas.lit(PAINT.skin)) +
    path(`M${x - 11} ${y + 6}a12 13 0 1 1 22-10q-12 0-14 10z`, canvas.lit(PAINT.ink))
  );
}

export function hiker(canvas: Canvas, x: number, y: number, scale: number, jacket: string): string {
  return place(
    x,
    y,
    scale,
    line('M0-58L16-32 20-2h7M-2-58L-8-30-22-4l6 3', canvas.lit(PAINT.ink), 10),
    rect(-28, -104, 24, 42, canvas.lit(PAINT.cream), 9),
    line('M3-94L-1-64', canvas.lit(jacket), 23),
    line('M6-92L18-74l16-4', canvas.shaded(jacket, 0.12), 8),
    line('M34-86L46 0', canvas.lit(PAINT.timber), 2),
    head(canvas, 7, -118),
  );
}

export function kayaker(canvas: Canvas, x: number, y: number, scale: number, hull: string): string {
  return place(
    x,
    y,
    scale,
    fade(0.22, ellipse(0, 16, 130, 13, canvas.palette.deep)),
    fade(0.5, line('M-210 12h70M-170 26h110M70 24h90', canvas.palette.cloud, 2)),
    line('M-4-44L-6-12', canvas.lit(PAINT.cream), 24),
    head(canvas, -1, -69),
    path('M-146-18Q0-2 150-22Q110 14 0 14T-146-18', canvas.lit(hull)),
    fade(0.2, path('M-124 0Q0 10 126-2Q80 14 0 14T-124 0', canvas.palette.deep)),
    line('M56-80L-24 16', canvas.lit(PAINT.ink), 3),
    line('M56-80l16-19M-24 16l-12 14', canvas.lit(PAINT.gold), 11),
    line('M2-46L20-42l12-9M-8-42L-10-26 6-20', canvas.lit(PAINT.skin), 7),
  );
}

export function surfer(canvas: Canvas, x: number, y: number, scale: number, board: string): string {
  const wetsuit = canvas.lit(PAINT.ink);
  return place(
    x,
    y,
    scale,
    path('M-78-16Q10-14 92 14Q0 24-76-4z', canvas.lit(board)),
    line('M-8-54L22-38 24 0M-10-54L-14-28-40-10', wetsuit, 11),
    line('M8-88L-8-58', wetsuit, 22),
    line('M10-90L38-78 62-80M4-92L-24-94-46-82', wetsuit, 8),
    line('M62-80h5M-46-82l-4 3', canvas.lit(PAINT.skin), 7),
    head(canvas, 19, -111),
  );
}
