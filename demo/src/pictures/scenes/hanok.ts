import type { Canvas } from '../canvas';
import { PAINT } from '../palettes';
import { hanokHall } from '../parts/buildings';
import { broadleaf, foreground, redPine } from '../parts/plants';
import { sky } from '../parts/sky';
import { ranges } from '../parts/terrain';
import { dots, ellipse, fade, line, path, rect, repeat } from '../shapes';

function courtyardWall(canvas: Canvas, y: number): string {
  const stones = repeat(24, (index) => `M${index * 52} ${y - 40}h26m-4 24h28`);
  return [
    rect(0, y - 66, 1200, 68, canvas.lit('#dcc6a0')),
    line(stones, canvas.lit('#b3a48c'), 14),
    rect(0, y - 80, 1200, 20, canvas.lit('#46525a')),
  ].join('');
}

function jar(canvas: Canvas, x: number, y: number, scale: number): string {
  return canvas.stamp(
    x,
    y,
    scale,
    path('M-22 0Q-52-48-26-72h52Q52-48 22 0z', canvas.lit('#6b412e')),
    rect(-31, -82, 62, 12, canvas.lit('#503124'), 5),
    fade(0.3, line('M-22-58q-8 14-2 30', PAINT.cream, 4)),
  );
}

export function hanok(canvas: Canvas): string {
  const { random, palette } = canvas;
  const hallX = random.between(520, 680);
  const ground = canvas.mood === 'winter' ? palette.land : canvas.lit('#e9d6ae');
  return [
    sky(canvas, 440),
    ranges(canvas, random.between(310, 380), 3, 62),
    hanokHall(canvas, random.pick([150, 1060]), 610, 0.75, 3),
    broadleaf(canvas, random.between(940, 1080), 600, random.between(1.4, 1.8)),
    courtyardWall(canvas, 630),
    rect(0, 630, 1200, 170, canvas.gradient(ground, canvas.shaded('#e0c898', 0.15))),
    hanokHall(canvas, hallX, 660, random.between(1.1, 1.3), random.pick([3, 4, 5])),
    repeat(3, (step) =>
      ellipse(
        hallX - step * step * 14,
        708 + step * 33,
        44 + step * 9,
        9 + step * 2,
        canvas.lit('#b5ad9c'),
      ),
    ),
    jar(canvas, 1010, 705, 1),
    jar(canvas, 1090, 712, 0.8),
    jar(canvas, 950, 722, 0.6),
    random.chance(0.5) ? redPine(canvas, 90, 770, 1.5) : broadleaf(canvas, 90, 770, 2.2),
    dots(canvas.scatter(18, [20, 690], [460, 780]), palette.leaves[1], 7),
    foreground(canvas),
  ].join('');
}
