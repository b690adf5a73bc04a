import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { PAINT } from '../palettes';
import { cottage } from '../parts/buildings';
import { sky } from '../parts/sky';
import { meadow, ridge } from '../parts/terrain';
import { ripples, water } from '../parts/water';
import { dots, fade, line, path, place, rect, repeat, turn } from '../shapes';

const SUNRISE_PEAK =
  'M-330 2Q-210-14-150-96l22-26 30 8 26-10 40 10 44-8 38 8 40-12 30 14L150-60 176 2z';
const OREUM = 'M-380 2Q-200-20-90-128Q-60-150-24-136T50-140Q80-140 110-108Q220-16 380 2z';

function stoneWall(canvas: Canvas, y: number, scale: number): string {
  const stones = [
    rect(0, -40, 204, 50, canvas.lit('#2c3234')),
    line(
      'M14-46h14M86-48h10M158-46h18M46-20h16M124-20h12M196-20h6M12 4h16M90 4h14M166 4h8',
      canvas.lit('#555b5b'),
      25,
    ),
    line(
      'M54-48h6M122-50h10M10-20h10M88-22h10M162-20h8M54 4h10M130 4h10',
      canvas.lit('#434a4c'),
      25,
    ),
  ];
  return repeat(6 / scale + 1, (index) =>
    canvas.stamp(index * 200 * scale - 20, y + index * 3, scale, ...stones),
  );
}

function tangerineTree(canvas: Canvas, x: number, y: number, scale: number): string {
  return canvas.stamp(
    x,
    y,
    scale,
    line('M0 0V-60', canvas.shaded(PAINT.timber), 13),
    dots(
      [
        [-52, -84],
        [52, -84],
        [0, -90],
        [-28, -136],
        [30, -134],
      ],
      canvas.lit('#26563a'),
      92,
    ),
    dots(
      [
        [-56, -104],
        [-28, -148],
        [20, -152],
        [-4, -114],
      ],
      canvas.lit('#3b7446'),
      58,
    ),
    dots(
      [
        [-70, -80],
        [-40, -122],
        [-18, -72],
        [4, -152],
        [22, -104],
        [58, -130],
        [66, -74],
        [-44, -160],
      ],
      mix('#f79a2c', canvas.lit('#f79a2c'), 0.4),
      18,
    ),
  );
}

function turbine(canvas: Canvas, x: number, y: number, scale: number): string {
  const white = canvas.lit('#ffffff');
  const angle = canvas.random.between(0, 120);
  const blades = repeat(3, (index) => turn(angle + index * 120, path('M-2 0L0-70 6-14z', white)));
  return place(x, y, scale, path('M-4 0L-1-130h3L4 0z', white), place(0, -130, 1, blades));
}

export function island(canvas: Canvas): string {
  const { random, palette } = canvas;
  const horizon = random.between(350, 410);
  const sunX = random.between(180, 420);
  const houseX = random.between(420, 760);
  const canola = canvas.lit(canvas.mood === 'autumn' ? '#e8cf9c' : '#f2cf4e');
  const landmark = [
    path(
      random.pick([SUNRISE_PEAK, OREUM]),
      canvas.gradient(canvas.depth(0.25), mix(palette.land, palette.far, 0.4)),
    ),
    fade(0.12, line('M-90-100L-130-30M-20-104L-34-20M50-104L66-24M104-90l30 66', palette.deep, 9)),
  ];
  return [
    sky(canvas, horizon, sunX),
    water(canvas, horizon),
    ripples(canvas, horizon, sunX),
    place(random.between(740, 920), horizon + 14, random.between(1.1, 1.5), ...landmark),
    random.chance(0.6)
      ? repeat(3, (index) =>
          turbine(canvas, 90 + index * 110, horizon + 60 - index * 14, 1.1 - index * 0.2),
        )
      : '',
    meadow(canvas, 545, 34),
    cottage(canvas, houseX + 220, 590, 1.1, PAINT.teal),
    cottage(canvas, houseX, 610, 1.8, random.pick([PAINT.coral, '#e58a3a'])),
    ridge(canvas, 625, 16, canvas.gradient(canola, mix(canola, palette.land, 0.8))),
    dots(canvas.scatter(46, [0, 640], [1200, 730]), canvas.lit('#fff0a8'), 7),
    tangerineTree(canvas, random.between(60, 170), 760, random.between(1.3, 1.7)),
    tangerineTree(canvas, random.between(1020, 1150), 780, random.between(1.1, 1.5)),
    stoneWall(canvas, 785, 1.25),
  ].join('');
}
