import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { ACCENTS, PAINT } from '../palettes';
import { books, laptop, monitor, mug, pendant } from '../parts/furnishings';
import { pottedPlant } from '../parts/plants';
import { circle, ellipse, fade, line, path, place, rect, repeat } from '../shapes';

const WALLS = ['#f1e7d3', '#dfe5d3', '#edd9c2', '#41684f', '#e9e2d6'] as const;

/** A wall with a window cut out of it. The view is drawn first and shows through the hole. */
function wallWithWindow(canvas: Canvas, view: string, left: number, width: number): string {
  const { random } = canvas;
  const wall = canvas.indoors(random.pick(WALLS));
  const frame = canvas.indoors(random.pick([PAINT.timber, PAINT.cream, PAINT.ink, PAINT.wood]));
  const corner = random.pick([0, 0, 40, 220]);
  const opening = `M${left} 570V${50 + corner}q0-${corner} ${corner}-${corner}h${width - corner * 2}q${corner} 0 ${corner} ${corner}V570z`;
  const mullions = corner
    ? ''
    : random.pick([
        `M${left + width * 0.22} 50V570M${left + width * 0.78} 50V570`,
        `M${left + width * 0.7} 50V570M${left} 150h${width}`,
      ]);
  const scale = Math.max(width / 1190, 0.68);
  return [
    place(left + width / 2 - 600 * scale, 590 - 800 * scale, scale, view),
    path(`M0 0H1200V800H0z${opening}`, canvas.gradient(wall, mix(wall, PAINT.timber, 0.18))),
    line(opening, frame, 14),
    mullions && line(mullions, frame, 7),
    rect(left - 24, 568, width + 48, 16, frame, 4),
  ].join('');
}

function tabletop(canvas: Canvas, top: number): string {
  const wood = canvas.indoors(canvas.random.pick(['#d3a670', '#b9834f', '#dfbd8c']));
  return [
    rect(0, 750, 1200, 50, mix(wood, PAINT.ink, 0.7)),
    path(`M70 ${top}H1130L1230 750H-30z`, canvas.gradient(mix(wood, PAINT.cream, 0.25), wood)),
    fade(0.16, path(`M300 ${top}H860L1010 750H330z`, canvas.palette.sun)),
    rect(0, 748, 1200, 22, mix(wood, PAINT.timber, 0.5)),
  ].join('');
}

export function desk(canvas: Canvas, view: string): string {
  const { random } = canvas;
  const width = random.between(860, 1040);
  const laptopX = random.between(600, 720);
  return [
    wallWithWindow(canvas, view, 600 - width / 2, width),
    tabletop(canvas, 620),
    random.chance(0.7)
      ? monitor(canvas, laptopX - 330, 670, 1.4)
      : books(canvas, laptopX - 380, 690),
    laptop(canvas, laptopX, 712, 1.25),
    mug(canvas, laptopX + 230, 712, 1.1),
    pottedPlant(canvas, random.between(1050, 1100), 676, random.between(0.95, 1.3)),
    path(`M${laptopX - 400} 704h150l-8 32h-166z`, canvas.indoors(PAINT.cream)),
    line(`M${laptopX - 370} 726l80-12`, PAINT.green, 5),
    random.chance(0.6) ? pendant(canvas, random.between(170, 300), 150, random.pick(ACCENTS)) : '',
  ].join('');
}

function bed(canvas: Canvas, x: number, accent: string): string {
  const linen = canvas.indoors('#fffcf4');
  const wood = canvas.indoors('#a9764a');
  return place(
    x,
    750,
    1,
    fade(0.18, ellipse(340, 4, 390, 16, PAINT.ink)),
    rect(-10, -290, 30, 290, wood, 10),
    path('M0-70H680v44H660V0H640V-26H0z', wood),
    rect(20, -150, 654, 86, mix(linen, PAINT.wood, 0.14), 22),
    line('M56-226L96-170', mix(linen, PAINT.wood, 0.1), 62),
    line('M92-202L156-172', linen, 56),
    line('M166-196l26 26', accent, 46),
    path('M210-166Q420-184 640-164q44 4 44 50v62Q440-36 210-50z', linen),
    path('M210-168l70-6V-46l-70-4z', mix(linen, PAINT.wood, 0.16)),
    path('M450-176Q540-176 620-168L632-30Q540-20 456-30z', accent),
    fade(0.4, line('M458-52q84 10 170 0M458-66q84 10 168 0', linen, 3)),
  );
}

export function bedroom(canvas: Canvas, view: string): string {
  const { random } = canvas;
  const left = random.between(270, 380);
  const accent = canvas.indoors(random.pick(ACCENTS));
  const curtain = (x: number): string =>
    rect(x, 26, 84, 630, canvas.indoors('#f8f1e0'), 8) +
    fade(
      0.2,
      line(
        repeat(3, (fold) => `M${x + 20 + fold * 22} 34V648`),
        PAINT.wood,
        5,
      ),
    );
  return [
    wallWithWindow(canvas, view, left, 1120 - left),
    rect(0, 670, 1200, 130, canvas.gradient(canvas.indoors('#b98c5e'), canvas.indoors('#d6b082'))),
    random.chance(0.65)
      ? curtain(left - 50) + curtain(1090) + line(`M${left - 66} 26H1190`, PAINT.timber, 7)
      : '',
    ellipse(660, 758, 460, 32, canvas.indoors('#ebdfc4')),
    pendant(
      canvas,
      120,
      random.between(300, 400),
      random.pick([PAINT.gold, PAINT.cream, PAINT.coral]),
    ),
    line('M72 690l-8 56M168 690l8 56', PAINT.timber, 8),
    rect(52, 626, 136, 70, canvas.indoors('#a9764a'), 8),
    circle(120, 660, 5, PAINT.cream),
    mug(canvas, 116, 626, 0.75),
    bed(canvas, random.between(220, 260), accent),
    pottedPlant(canvas, random.between(1030, 1090), 760, random.between(1.2, 1.5)),
  ].join('');
}

function cake(canvas: Canvas, x: number, y: number): string {
  return place(
    x,
    y,
    1.3,
    ellipse(0, 0, 86, 17, canvas.indoors('#fffcf4')),
    path('M-52-4V-44L50-60V-2z', canvas.indoors('#ecc27c')),
    line('M-50-44L48-60M-50-24L48-32', canvas.indoors('#fff6e2'), 9),
    circle(26, -72, 11, canvas.random.pick([PAINT.coral, '#f79a2c'])),
  );
}

export function cafe(canvas: Canvas, view: string): string {
  const { random } = canvas;
  const plateX = random.between(520, 660);
  const shade = random.pick(ACCENTS);
  return [
    wallWithWindow(canvas, view, 110, 980),
    tabletop(canvas, 610),
    pendant(canvas, 330, random.between(110, 170), shade),
    pendant(canvas, 870, random.between(110, 170), shade),
    pottedPlant(canvas, 160, 680, 1),
    mug(canvas, plateX - 220, 706, 1.6),
    cake(canvas, plateX, 702),
    mug(canvas, plateX + 210, 690, 1.5),
    books(canvas, 980, 690),
  ].join('');
}
