import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { PAINT } from '../palettes';
import { hiker, kayaker, surfer } from '../parts/people';
import { broadleaf, fir, foreground, redPine } from '../parts/plants';
import { sky } from '../parts/sky';
import { boulders, ranges } from '../parts/terrain';
import { dots, fade, line, path, place } from '../shapes';
import { openSea } from './coast';
import { mountainWater } from './highlands';

export function surf(canvas: Canvas): string {
  const { random, palette } = canvas;
  const foam = canvas.lit('#ffffff');
  const wave = [
    path(
      'M-700 120C-420 80-330-230-90-250C20-258 90-200 96-140C40-190-50-160-56-70C-60 60 200 130 900 110V400H-700z',
      canvas.gradient(canvas.lit('#58bdb6'), canvas.lit('#175a78')),
    ),
    fade(
      0.25,
      line(
        'M-110-170C-190-60-130 130 260 170M-190-170C-290-20-200 170 120 214M-290-110C-360 20-320 150-160 220',
        foam,
        6,
      ),
    ),
    path(
      'M-330-110C-250-210-170-262-80-266C30-270 110-206 104-126q-22 6-28-22q-24 8-34-22q-28 12-42-18q-30 14-50-14q-34 16-60-8q-40 24-76 12q-70 30-144 88',
      foam,
    ),
    dots(canvas.scatter(16, [50, -250], [170, -90]), foam, 8),
    line('M-10 40Q50 84 130 92', foam, 12),
    surfer(canvas, 200, 90, 1.7, random.pick([PAINT.coral, PAINT.gold])),
  ];
  return [
    openSea(canvas, random.between(400, 450), random.between(820, 1020)),
    place(random.between(380, 520), random.between(510, 560), 1, ...wave),
    fade(0.35, path('M0 760Q200 710 420 760T820 756T1200 740V800H0z', palette.cloud)),
  ].join('');
}

export function kayak(canvas: Canvas): string {
  const { random } = canvas;
  return [
    mountainWater(canvas, random.between(400, 460)),
    kayaker(canvas, random.between(780, 950), 560, 0.85, PAINT.gold),
    kayaker(canvas, random.between(420, 600), 680, 1.6, PAINT.coral),
    foreground(canvas),
  ].join('');
}

export function trail(canvas: Canvas): string {
  const { random, palette } = canvas;
  const leader = random.between(520, 640);
  return [
    sky(canvas, 400, random.between(700, 1000)),
    ranges(canvas, random.between(310, 360), 4, 80),
    fir(canvas, 960, 790, 1, 0.72),
    fir(canvas, 1070, 810, 1.4, 0.72),
    path(
      'M0 610Q300 570 620 600Q820 630 1000 800H0z',
      canvas.gradient(palette.land, mix(palette.land, palette.deep, 0.5)),
    ),
    path('M0 720Q240 600 690 622Q330 640 170 800H0z', canvas.lit(PAINT.sand)),
    boulders(canvas, 740, 690, 0.9),
    random.chance(0.5) ? redPine(canvas, 130, 630, 1.1) : broadleaf(canvas, 140, 630, 1.6),
    hiker(canvas, leader, 628, 1.35, PAINT.coral),
    hiker(canvas, leader - 150, 645, 1.35, PAINT.teal),
    dots(canvas.scatter(20, [380, 700], [820, 790]), canvas.lit(PAINT.cream), 6),
    foreground(canvas),
  ].join('');
}
