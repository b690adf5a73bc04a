import { HEIGHT, WIDTH, type Canvas } from '../canvas';
import { mix } from '../colour';
import { ACCENTS, PAINT } from '../palettes';
import { fade, line, path, place, rect, repeat } from '../shapes';

export function water(canvas: Canvas, horizon: number): string {
  return rect(0, horizon, WIDTH, HEIGHT - horizon, canvas.gradient(...canvas.palette.water));
}

export function ripples(canvas: Canvas, horizon: number, sunX: number): string {
  const { random, palette } = canvas;
  const swell = canvas
    .scatter(20, [0, horizon + 14], [WIDTH, HEIGHT])
    .map(([x, y]) => `M${x} ${y}h${14 + (y - horizon) * 0.25}`);
  const glitter = repeat(11, (row) => {
    const half = random.between(14, 44) + row * 5;
    return `M${sunX - half + random.between(-18, 18)} ${horizon + 8 + row * (9 + row)}h${half * 2}`;
  });
  return (
    fade(0.3, line(swell.join(''), palette.cloud, 2)) + fade(0.55, line(glitter, palette.sun, 4))
  );
}

/** Sand under a shoreline that sweeps from `left` down to `right`, with shallows and foam. */
export function shore(canvas: Canvas, left: number, right: number): string {
  const edge = (lift: number): string =>
    `M0 ${left - lift * 0.4}C200 ${left - lift} 260 ${left + 44 - lift} 470 ${left + 46 - lift}S720 ${right - 40 - lift} 900 ${right - 30 - lift}S1120 ${right - lift} ${WIDTH} ${right - lift}V${HEIGHT}H0z`;
  const sand = canvas.lit(PAINT.sand);
  return [
    fade(0.2, path(edge(70), canvas.palette.cloud)),
    fade(0.25, path(edge(42), canvas.palette.cloud)),
    path(edge(22), canvas.lit('#ffffff')),
    path(edge(10), mix(sand, canvas.palette.water[1], 0.25)),
    path(edge(-8), canvas.gradient(sand, canvas.lit('#e6c48e'))),
  ].join('');
}

export function sailboat(canvas: Canvas, x: number, y: number, scale: number): string {
  return place(
    x,
    y,
    scale,
    path('M0-14V-116Q44-70 52-14z', canvas.lit(PAINT.cream)),
    path(
      'M-6-14V-98L-44-14z',
      canvas.lit(canvas.random.pick([PAINT.coral, PAINT.gold, PAINT.cream])),
    ),
    path('M-50-9H58L42 6H-36z', canvas.lit(PAINT.ink)),
    fade(0.2, line('M-40 14h84M-20 23h46', canvas.palette.deep, 4)),
  );
}

export function fishingBoat(canvas: Canvas, x: number, y: number, scale: number): string {
  return place(
    x,
    y,
    scale,
    fade(0.22, line('M-84 12H84M-56 26H60M-20 39h50', canvas.palette.deep, 7)),
    line('M-30-30V-124L-98-46M-30-124L44-84', canvas.lit(PAINT.ink), 2),
    rect(0, -80, 64, 56, canvas.lit(PAINT.cream), 4),
    path('M8-70h20v18H8zM35-70h20v18H35z', canvas.glass),
    rect(-6, -86, 76, 8, canvas.lit(PAINT.coral), 3),
    path('M-108-48Q-20-26 98-34L86 4H-76z', canvas.lit(canvas.random.pick(ACCENTS))),
    line('M-100-38Q-20-18 93-26', canvas.lit(PAINT.cream), 5),
  );
}
