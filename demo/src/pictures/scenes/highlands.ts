import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { PAINT } from '../palettes';
import { cabin, hanokHall, villa } from '../parts/buildings';
import { broadleaf, fir, foreground, treeline } from '../parts/plants';
import { sky } from '../parts/sky';
import { boulders, meadow, mist, peak, ranges, ridge } from '../parts/terrain';
import { ripples, sailboat, water } from '../parts/water';
import { dots, fade, line, path, repeat } from '../shapes';

export function footpath(canvas: Canvas, x: number, y: number): string {
  const colour = canvas.lit(canvas.mood === 'winter' ? '#cfdbe8' : PAINT.sand);
  return path(
    `M${x - 34} ${y}C${x - 60} ${y + 60} ${x - 200} ${y + 60} ${x - 190} 800H${x + 50}C${x - 60} ${y + 90} ${x + 40} ${y + 60} ${x + 34} ${y}z`,
    colour,
  );
}

function snowfall(canvas: Canvas): string {
  return canvas.mood === 'winter'
    ? fade(0.8, dots(canvas.scatter(50, [0, 0], [1200, 760]), '#ffffff', 6))
    : '';
}

export function forest(canvas: Canvas): string {
  const { random } = canvas;
  const cabinX = random.between(430, 680);
  return [
    sky(canvas, 420),
    ranges(canvas, random.between(320, 380), 2, 60),
    treeline(canvas, 510, 80, canvas.depth(0.3)),
    mist(canvas, 450, 140),
    treeline(canvas, 590, 130, canvas.depth(0.52)),
    meadow(canvas, 610, 22),
    broadleaf(canvas, cabinX - 230, 640, random.between(0.9, 1.3)),
    broadleaf(canvas, cabinX + 340, 636, random.between(0.9, 1.3)),
    footpath(canvas, cabinX, 660),
    cabin(canvas, cabinX, 650, random.between(1, 1.3)),
    boulders(canvas, cabinX + 220, 740, 0.6),
    ...[190, 1040].map((x) =>
      fir(canvas, x + random.between(-40, 40), 720, random.between(1.4, 2), 0.72),
    ),
    ...[40, 1170].map((x) =>
      fir(canvas, x + random.between(-30, 30), 810, random.between(2.4, 3.3), 0.92),
    ),
    foreground(canvas),
    snowfall(canvas),
  ].join('');
}

export function mountainWater(canvas: Canvas, horizon: number): string {
  const { random } = canvas;
  const sunX = random.between(760, 1000);
  const mountains = [
    peak(canvas, random.between(850, 1150), horizon, random.between(0.55, 0.75), 0.02),
    peak(canvas, random.between(380, 620), horizon, random.between(0.95, 1.2), 0.18),
    peak(canvas, random.between(0, 160), horizon, random.between(0.7, 0.9), 0.34),
    treeline(canvas, horizon - 10, 44, canvas.depth(0.55), horizon + 1),
  ];
  return [
    sky(canvas, horizon, sunX),
    water(canvas, horizon),
    canvas.stamp(0, 0, 1, ...mountains),
    `<g opacity=".3" transform="matrix(1 0 0 -.6 0 ${Math.round(horizon * 1.6)})">${canvas.stamp(0, 0, 1, ...mountains)}</g>`,
    ripples(canvas, horizon, sunX),
  ].join('');
}

export function lake(canvas: Canvas): string {
  const { random, palette } = canvas;
  const bank = random.between(610, 660);
  return [
    mountainWater(canvas, random.between(430, 490)),
    sailboat(canvas, random.between(820, 1050), random.between(570, 640), random.between(0.6, 0.9)),
    line(`M420 ${bank + 50}H780`, canvas.lit(PAINT.wood), 12),
    line(
      repeat(3, (index) => `M${650 + index * 60} ${bank + 36}v46`),
      canvas.lit(PAINT.timber),
      7,
    ),
    path(
      `M0 ${bank - 40}Q380 ${bank - 40} 560 ${bank + 30}T720 800H0z`,
      canvas.gradient(palette.land, mix(palette.land, palette.deep, 0.45)),
    ),
    broadleaf(canvas, 150, bank, 1.15),
    random.chance(0.5) ? villa(canvas, 340, bank + 30, 0.95) : cabin(canvas, 310, bank + 30, 0.8),
    fir(canvas, 50, 790, random.between(1.8, 2.5), 0.92),
    foreground(canvas),
    snowfall(canvas),
  ].join('');
}

export function teaField(canvas: Canvas): string {
  const { random } = canvas;
  const crest = random.between(350, 800);
  const hedge = (row: number): string => {
    const y = 500 + row * (26 + row * 3.4);
    const curve = (lift: number): string =>
      `M-40 ${y + 40 - lift}Q${crest - 250} ${y - 90 - lift} ${crest + row * 20} ${y - 20 - lift}T1260 ${y - lift}`;
    const width = 22 + row * 6;
    return (
      line(curve(0), canvas.lit('#2f6840'), width) +
      line(curve(width * 0.22), canvas.lit(row % 2 ? '#7fb058' : '#6aa352'), width * 0.56)
    );
  };
  return [
    sky(canvas, 380),
    ranges(canvas, random.between(280, 330), 3, 55),
    hanokHall(canvas, crest - 90, 462, 0.55, 2),
    broadleaf(canvas, crest - 250, 490, 0.8),
    path(`M-40 540Q${crest - 250} 410 ${crest} 480T1260 500V800H-40z`, canvas.lit('#214d34')),
    repeat(8, hedge),
    ridge(canvas, 810, 20, canvas.depth(0.92)),
    broadleaf(canvas, random.between(1020, 1130), 830, random.between(1.5, 1.9)),
  ].join('');
}
