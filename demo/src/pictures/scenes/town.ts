import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { ACCENTS, PAINT } from '../palettes';
import { cottage, lighthouse } from '../parts/buildings';
import { broadleaf, foreground } from '../parts/plants';
import { sky } from '../parts/sky';
import { islet } from '../parts/terrain';
import { fishingBoat, ripples, sailboat, water } from '../parts/water';
import { dots, fade, line, path, place, rect, repeat, times } from '../shapes';
import { openSea } from './coast';

function skyline(canvas: Canvas, foot: number): string {
  const { random, palette } = canvas;
  const distant = repeat(24, () => `V${foot - random.between(50, 170)}h50`);
  const tower = (index: number): string => {
    const x = index * 96 + random.between(0, 20);
    const height = random.between(90, 150) + (index > 6 ? random.between(20, 190) : 0);
    const floors = repeat(height / 24 - 1, (floor) =>
      random.chance(0.75)
        ? `M${x + 12} ${foot - height + 18 + floor * 24}h${random.pick([14, 30, 42])}`
        : '',
    );
    const wall = palette.lampsOn
      ? canvas.depth(random.between(0.35, 0.6))
      : mix(PAINT.cream, palette.water[0], random.between(0.1, 0.6));
    return (
      rect(x, foot - height, 72, height, wall) +
      rect(x + 60, foot - height, 18, height, mix(wall, palette.deep, 0.25)) +
      line(floors, canvas.glass, 4)
    );
  };
  return path(`M0 ${foot}${distant}V${foot}z`, canvas.depth(0.16)) + repeat(13, tower);
}

function bridge(canvas: Canvas, x: number, deck: number): string {
  const steel = canvas.palette.lampsOn ? mix(PAINT.lamp, canvas.palette.cloud, 0.4) : PAINT.coral;
  const hangers = times(
    13,
    (index) => [index * 40 - 240, -22 - ((index - 6) / 7) ** 2 * 138] as const,
  );
  return place(
    x,
    deck,
    1,
    line(hangers.map(([across, top]) => `M${across} 0V${top}`).join(''), steel, 2),
    line('M-640 0Q-400-30-280-160Q0 116 280-160Q400-30 640 0', steel, 4),
    line('M-280 70V-166M280 70V-166M-900 0H900', steel, 13),
    line('M-900 10H900', mix(steel, canvas.palette.deep, 0.5), 7),
    canvas.palette.lampsOn ? dots(hangers, PAINT.lamp, 8) : '',
  );
}

export function city(canvas: Canvas): string {
  const { random, palette } = canvas;
  const horizon = random.between(490, 540);
  const sunX = random.between(420, 640);
  const hillX = random.between(180, 340);
  const reflections = canvas
    .scatter(26, [0, horizon + 10], [1200, horizon + 130])
    .map(([x, y]) => `M${x} ${y}h34`);
  return [
    sky(canvas, horizon - 60, sunX),
    line(`M${hillX - 90} ${horizon - 190}v-110m0 0v-56`, canvas.depth(0.2), 5),
    line(`M${hillX - 90} ${horizon - 288}v-12`, canvas.depth(0.2), 22),
    islet(hillX, horizon, 3.4, canvas.depth(0.04)),
    skyline(canvas, horizon),
    water(canvas, horizon),
    ripples(canvas, horizon, sunX),
    fade(0.5, line(reflections.join(''), palette.lampsOn ? PAINT.lamp : palette.cloud, 4)),
    bridge(canvas, random.between(480, 720), horizon + 50),
    sailboat(canvas, random.between(480, 860), 730, 0.85),
    broadleaf(canvas, random.between(20, 90), 830, 1.4),
    foreground(canvas),
  ].join('');
}

export function harbour(canvas: Canvas): string {
  const { random, palette } = canvas;
  const quay = random.between(560, 600);
  const pierEnd = random.between(900, 1060);
  const terrace = (row: number): string =>
    repeat(row + 2, (index) =>
      cottage(
        canvas,
        index * 118 + random.between(10, 56),
        quay - 250 + row * 62,
        random.between(0.7, 0.88),
        random.pick(ACCENTS),
      ),
    );
  return [
    openSea(canvas, random.between(390, 440), random.between(720, 940)),
    path(
      `M0 ${quay - 370}Q220 ${quay - 380} 420 ${quay - 200}T780 ${quay}H0z`,
      canvas.gradient(mix(palette.land, palette.far, 0.3), canvas.depth(0.65)),
    ),
    broadleaf(canvas, 270, quay - 280, 0.5),
    broadleaf(canvas, 500, quay - 110, 0.5),
    repeat(5, terrace),
    rect(0, quay - 4, pierEnd + 50, 26, canvas.lit('#cfc4ae')),
    rect(0, quay + 16, pierEnd + 50, 14, canvas.shaded('#cfc4ae', 0.5)),
    lighthouse(canvas, pierEnd, quay - 4, 0.8),
    fishingBoat(canvas, random.between(160, 320), quay + 100, 0.85),
    fishingBoat(canvas, random.between(560, 820), quay + 160, 1.25),
  ].join('');
}
