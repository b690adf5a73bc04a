import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { ACCENTS, PAINT } from '../palettes';
import { cottage, lighthouse, villa } from '../parts/buildings';
import { fir, foreground, grass, redPine } from '../parts/plants';
import { sky } from '../parts/sky';
import { boulders, islet } from '../parts/terrain';
import { ripples, sailboat, shore, water } from '../parts/water';
import { ellipse, fade, line, path, place, repeat, turn } from '../shapes';

export function openSea(canvas: Canvas, horizon: number, sunX: number): string {
  const { random } = canvas;
  return [
    sky(canvas, horizon, sunX),
    islet(random.between(950, 1150), horizon, random.between(0.8, 1.4), canvas.depth(0)),
    islet(random.between(820, 1100), horizon, random.between(0.35, 0.6), canvas.depth(0.2)),
    water(canvas, horizon),
    ripples(canvas, horizon, sunX),
  ].join('');
}

function parasol(canvas: Canvas, x: number, y: number, scale: number): string {
  const stripe = canvas.lit(canvas.random.pick(ACCENTS));
  return place(
    x,
    y,
    scale,
    fade(0.15, ellipse(16, 2, 112, 13, canvas.palette.deep)),
    turn(
      -8,
      line('M0 0V-172', canvas.lit(PAINT.timber), 4),
      path('M-104-118Q-70-168 0-168T104-118z', canvas.lit(PAINT.cream)),
      path(
        'M-104-118Q-70-168 0-168Q-48-158-62-118zM-22-118Q-16-154 0-168Q16-154 22-118zM62-118Q48-158 0-168Q70-168 104-118z',
        stripe,
      ),
    ),
    line('M18-62L70 0M26 0L52-24M50-22h54L112 0', canvas.lit(PAINT.timber), 4),
    line('M20-62Q40-18 104-26', stripe, 8),
  );
}

export function beach(canvas: Canvas): string {
  const { random } = canvas;
  const horizon = random.between(350, 440);
  const firstParasol = random.between(430, 600);
  return [
    openSea(canvas, horizon, random.between(560, 900)),
    islet(40, horizon + 12, random.between(2, 2.8), canvas.depth(0.2)),
    islet(-40, horizon + 50, 2.2, canvas.depth(0.5)),
    sailboat(canvas, random.between(640, 1050), horizon + 70, random.between(0.5, 0.8)),
    shore(canvas, horizon + 110, random.between(660, 720)),
    random.chance(0.6)
      ? villa(canvas, 250, horizon + 200, 1.05)
      : boulders(canvas, 300, horizon + 210, 1),
    repeat(random.pick([1, 2]), (index) =>
      parasol(canvas, firstParasol + 60 + index * 270, 700 + index * 60, 0.95 + index * 0.15),
    ),
    redPine(canvas, random.between(20, 70), 790, random.between(1.35, 1.7)),
    grass(canvas, 60, 810, 1.1),
    grass(canvas, 170, 810, 0.7),
  ].join('');
}

export function cape(canvas: Canvas): string {
  const { random, palette } = canvas;
  const horizon = random.between(390, 470);
  const cliff = [
    fade(0.6, line('M-200 232H130M60 246h150M-120 256H10', palette.cloud, 5)),
    path(
      'M-760-20L0 0l26 50-6 36 40 56 8 44 40 42H-760z',
      canvas.gradient(canvas.lit('#d2b48c'), canvas.shaded('#a58a6c', 0.3)),
    ),
    fade(
      0.2,
      path(
        'M0 0l26 50-6 36 40 56 8 44 40 42H10L-14 130-40 70zM-130 20l36 90-8 50 32 68h-70l-16-110zM-290 30l40 100 6 98h-60z',
        palette.deep,
      ),
    ),
    path(
      'M-760-70Q-500-80-330-36T8-4L16 24Q-70 16-150 50T-380 120T-760 300z',
      canvas.gradient(palette.land, mix(palette.land, palette.deep, 0.5)),
    ),
    fir(canvas, -470, -36, 0.75, 0.7),
    fir(canvas, -400, -20, 0.55, 0.7),
    fir(canvas, -540, -20, 0.9, 0.7),
    cottage(canvas, -230, -4, 0.95, random.pick(ACCENTS)),
    lighthouse(canvas, -90, 4, random.between(1, 1.2)),
    boulders(canvas, 170, 236, 0.8),
  ];
  return [
    openSea(canvas, horizon, random.between(760, 980)),
    sailboat(
      canvas,
      random.between(860, 1080),
      horizon + random.between(90, 190),
      random.between(0.6, 0.95),
    ),
    place(random.between(500, 660), random.between(400, 460), 1, ...cliff),
    path('M0 600Q260 600 520 800H0z', canvas.depth(0.7)),
    foreground(canvas),
  ].join('');
}
