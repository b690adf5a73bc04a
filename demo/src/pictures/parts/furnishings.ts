import type { Canvas } from '../canvas';
import { mix } from '../colour';
import { ACCENTS, PAINT } from '../palettes';
import { circle, ellipse, fade, line, path, place, rect, repeat } from '../shapes';

function screen(canvas: Canvas, left: number, top: number): string {
  const { random } = canvas;
  if (random.chance(0.5)) {
    const rows = (offset: number): string =>
      repeat(
        3,
        (row) =>
          `M${left + 50 + random.pick([0, 14])} ${top + 18 + offset + row * 30}h${random.between(40, 110)}`,
      );
    return (
      rect(left, top, 190, 112, '#24413c', 3) +
      rect(left, top, 34, 112, '#1c332f', 3) +
      line(rows(0), '#9fd0ae', 5) +
      line(rows(15), PAINT.gold, 5)
    );
  }
  const bars = repeat(
    5,
    (bar) => `M${left + 90 + bar * 20} ${top + 96}v-${16 + bar * 8 + random.between(0, 22)}`,
  );
  return [
    rect(left, top, 190, 112, '#f7f6ee', 3),
    line(bars, '#5b9160', 10),
    circle(left + 38, top + 40, 21, PAINT.gold),
    line(`M${left + 18} ${top + 80}h42m-42 14h28`, '#b9c2b6', 5),
  ].join('');
}

export function laptop(canvas: Canvas, x: number, y: number, scale: number): string {
  return place(
    x,
    y,
    scale,
    fade(0.16, ellipse(0, 4, 142, 10, PAINT.ink)),
    rect(-102, -150, 204, 130, PAINT.ink, 8),
    screen(canvas, -95, -142),
    path('M-102-22H102L128 0q0 5-8 5H-120q-8 0-8-5z', canvas.indoors('#dfe1de')),
    path('M-88-18H88l10 11H-98z', canvas.indoors('#a9b0b0')),
  );
}

export function monitor(canvas: Canvas, x: number, y: number, scale: number): string {
  return place(
    x,
    y,
    scale,
    path('M-10-44h20l3 38h30V0H-43V-6h30z', canvas.indoors('#c3c8c6')),
    rect(-100, -160, 200, 122, PAINT.ink, 6),
    screen(canvas, -95, -155),
  );
}

export function mug(canvas: Canvas, x: number, y: number, scale: number): string {
  const glaze = canvas.indoors(canvas.random.pick([PAINT.cream, PAINT.coral, PAINT.green]));
  return place(
    x,
    y,
    scale,
    fade(0.16, ellipse(4, 0, 38, 7, PAINT.ink)),
    line('M22-38c24-4 24 26 0 24', glaze, 6),
    path('M-24-48h48v34Q24 0 10 0H-10Q-24 0-24-14z', glaze),
    ellipse(0, -48, 23, 5, '#5a3826'),
    fade(0.6, line('M-6-62q-8-10 0-20t0-20M9-64q-6-8 0-16', '#ffffff', 3)),
  );
}

export function books(canvas: Canvas, x: number, y: number): string {
  return repeat(3, (index) => {
    const left = x + canvas.random.between(-8, 8);
    const top = y - 18 - index * 18;
    return (
      rect(left, top, 120, 18, canvas.indoors(canvas.random.pick(ACCENTS)), 3) +
      rect(left + 10, top + 5, 110, 8, canvas.indoors(PAINT.cream))
    );
  });
}

export function pendant(canvas: Canvas, x: number, y: number, shade: string): string {
  return place(
    x,
    y,
    1,
    canvas.palette.lampsOn ? canvas.glow(0, 20, 190, PAINT.lamp) : '',
    line(`M0-40V-${y}`, PAINT.ink, 3),
    circle(0, 4, 15, '#fff0c4'),
    path('M-58 4a58 52 0 0 1 116 0z', mix(canvas.indoors(shade), PAINT.ink, 0.08)),
  );
}
