import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { PAINT } from '../palettes';
import { circle, dots, ellipse, fade, line, path, place, rect, repeat, turn } from '../shapes';

const GLAZES = [PAINT.cream, '#b9d0bd', '#d9b866'] as const;
const SIDE_DISHES = [
  '#d4502f',
  '#4f8a45',
  '#f0c552',
  '#8a5636',
  '#e98a3c',
  '#86ad58',
  '#c23f33',
] as const;
const LEAF = 'M0 0C-50-30-40-90 0-120C40-90 50-30 0 0';

function bowl(canvas: Canvas, radius: number, glaze: string): string {
  return [
    fade(0.2, circle(radius * 0.06, radius * 0.1, radius * 1.02, PAINT.ink)),
    circle(0, 0, radius, canvas.indoors(glaze)),
    circle(0, 0, radius * 0.85, mix(canvas.indoors(glaze), PAINT.ink, 0.1)),
  ].join('');
}

function strips(canvas: Canvas, colour: string): string {
  const handful = (): string =>
    canvas
      .scatter(5, [-28, -28], [8, 18])
      .map(([x, y]) => `M${x} ${y}l22 ${canvas.random.between(-8, 16)}`)
      .join('');
  return (
    circle(0, 0, 38, mix(colour, PAINT.ink, 0.2)) +
    line(handful(), colour, 13) +
    line(handful(), mix(colour, PAINT.cream, 0.3), 6)
  );
}

/** A Korean table from above: one dish in the middle, side dishes in a ring, spoon and chopsticks. */
function table(canvas: Canvas, mainDish: string): string {
  const { random } = canvas;
  const wood = canvas.indoors(random.pick(['#c8975f', '#8d5f3e', '#dcb987']));
  const glaze = random.pick(GLAZES);
  const start = random.between(1.25, 1.6);
  const sideDishes = SIDE_DISHES.map((colour, index) => {
    const angle = start + 0.6 + index * 0.56;
    return place(
      Math.cos(angle) * 400,
      Math.sin(angle) * 310,
      random.between(1, 1.2),
      bowl(canvas, 64, glaze),
      strips(canvas, colour),
    );
  });
  const rice =
    bowl(canvas, 88, glaze) +
    circle(0, 0, 66, '#fffcf2') +
    dots(canvas.scatter(7, [-16, -16], [16, 16]), PAINT.ink, 4);
  const cutlery =
    line('M0-110V170M44-170V170M64-170V170', '#e6c673', 9) + ellipse(0, -134, 24, 36, '#e6c673');
  return [
    rect(0, 0, 1200, 800, wood),
    fade(
      0.14,
      line(
        repeat(5, (plank) => `M0 ${plank * 170 + 60}H1200`),
        PAINT.ink,
        3,
      ),
    ),
    place(
      620,
      430,
      1,
      turn(
        random.between(-7, 7),
        rect(
          -330,
          -250,
          790,
          540,
          canvas.indoors(random.pick([PAINT.green, '#efe4cb', '#34566b'])),
          14,
        ),
      ),
    ),
    place(
      random.between(570, 610),
      430,
      1,
      ...sideDishes,
      turn(random.between(0, 360), mainDish),
      place(300, 50, 1, cutlery),
    ),
    place(1080, random.between(170, 300), 1, rice),
    place(1090, 660, 1, bowl(canvas, 52, glaze), circle(0, 0, 38, '#c9a548')),
  ].join('');
}

export function riceTable(canvas: Canvas): string {
  const toppings = SIDE_DISHES.map((colour, index) =>
    turn(index * 51.4, place(0, -108, 1.35, strips(canvas, colour))),
  );
  const egg = path('M-66 0Q-70-60-6-62T66-6T4 64T-66 0', '#fffdf6') + circle(2, 0, 28, '#f6ae2d');
  return table(
    canvas,
    bowl(canvas, 210, canvas.random.pick([PAINT.ink, '#d9b866'])) +
      circle(0, 0, 170, '#fbf4e2') +
      toppings.join('') +
      egg,
  );
}

export function seafoodTable(canvas: Canvas): string {
  const slice = (colour: string): string =>
    rect(-21, -166, 42, 84, colour, 16) +
    fade(0.6, line('M-13-144l26-8M-13-124l26-8M-13-104l26-8', '#ffffff', 3));
  return table(
    canvas,
    [
      bowl(canvas, 220, canvas.random.pick([PAINT.cream, '#27465c'])),
      repeat(6, (index) => turn(index * 60, canvas.stamp(0, -76, 1, path(LEAF, '#4f8a45')))),
      repeat(18, (index) =>
        turn(index * 20, canvas.stamp(0, 0, 1, slice(index % 6 < 3 ? '#f28d5c' : '#f5d9cc'))),
      ),
      circle(0, 0, 52, '#f0c93f'),
      circle(0, 0, 44, '#fbe78e'),
      line('M-42 0H42M0-42V42M-30-30L30 30M30-30L-30 30', '#fffbe6', 3),
    ].join(''),
  );
}

export function grillTable(canvas: Canvas): string {
  const cut =
    rect(-34, -150, 68, 92, '#b5623a', 16) +
    line('M-26-86h52', '#f0cfa0', 10) +
    line('M-20-124l36-12M-20-104l40-13', '#6a331f', 5);
  return table(
    canvas,
    [
      bowl(canvas, 216, '#3d464a'),
      fade(
        0.5,
        line(
          repeat(7, (bar) => `M${bar * 40 - 120}-130V130`),
          '#1b2226',
          7,
        ),
      ),
      repeat(7, (index) => turn(index * 51.4, canvas.stamp(0, -16, 1, cut))),
      dots(canvas.scatter(6, [-38, -38], [38, 38]), '#f4e3b4', 22),
      line('M-40 14Q0-6 36-34M-24 38Q10 26 44 0', '#6aa352', 11),
    ].join(''),
  );
}
