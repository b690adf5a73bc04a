import type { Canvas } from '../canvas';
import { PAINT } from '../palettes';
import { circle, ellipse, fade, line, path, place, rect, repeat } from '../shapes';

function lamplight(canvas: Canvas, y: number, radius: number): string {
  return canvas.palette.lampsOn ? fade(0.6, canvas.glow(0, y, radius, PAINT.lamp)) : '';
}

export function lighthouse(canvas: Canvas, x: number, y: number, scale: number): string {
  const band = canvas.lit(canvas.random.pick([PAINT.coral, PAINT.coral, PAINT.green]));
  return place(
    x,
    y,
    scale,
    lamplight(canvas, -204, 130),
    path('M-32 0L-19-184H19L32 0z', canvas.lit(PAINT.cream)),
    path('M-28-52l2-36h52l2 36zM-23-122l2-32h42l2 32zM-22-218L0-242l22 24z', band),
    fade(0.16, path('M10 0L6-184H19L32 0z', canvas.palette.deep)),
    rect(-14, -218, 28, 32, PAINT.lamp),
    line('M-27-185h54M-25-186v-12h50v12M0-218v32M0-242v-8', canvas.lit(PAINT.ink), 3),
    path('M-8 0v-20a8 8 0 0 1 16 0V0z', canvas.lit(PAINT.ink)),
  );
}

export function cottage(canvas: Canvas, x: number, y: number, scale: number, roof: string): string {
  return canvas.stamp(
    x,
    y,
    scale,
    rect(-60, -52, 120, 52, canvas.lit(PAINT.cream)),
    path('M-60-52H60V0H30V-42H-60z', canvas.shaded(PAINT.cream, 0.16)),
    path('M-72-50l28-36h88l28 36z', canvas.lit(roof)),
    path('M-48-36h24v20h-24zM-10-36h24v20h-24z', canvas.glass),
    rect(38, -34, 14, 34, canvas.lit(PAINT.timber)),
  );
}

export function villa(canvas: Canvas, x: number, y: number, scale: number): string {
  const wall = canvas.lit(PAINT.cream);
  return place(
    x,
    y,
    scale,
    lamplight(canvas, -70, 260),
    rect(-150, -84, 300, 84, canvas.shaded(PAINT.cream, 0.12)),
    rect(-120, -164, 190, 80, canvas.lit(PAINT.wood)),
    path('M-132-70H40V-4H-132zM-70-152H58v60H-70zM104-66h28v36h-28z', canvas.glass),
    fade(0.22, path('M-110-4l40-66h30L-80-4zM-30-92l36-60h22L-8-92z', '#ffffff')),
    line(
      'M-74-70V-4M-17-70V-4M-6-152v60M72-112h86v22M101-112v22M130-112v22',
      canvas.lit(PAINT.ink),
      2,
    ),
    rect(58, -66, 30, 66, canvas.lit(PAINT.timber)),
    path('M-138-176H96v14H-138zM-168-94H168v14H-168zM-176-4H176V8H-176z', wall),
  );
}

export function cabin(canvas: Canvas, x: number, y: number, scale: number): string {
  const roof =
    canvas.mood === 'winter' ? '#ffffff' : canvas.random.pick(['#3b4a4c', '#a8503a', '#35594a']);
  const frame = canvas.lit(PAINT.timber);
  return place(
    x,
    y,
    scale,
    fade(0.2, ellipse(50, 14, 230, 20, canvas.palette.deep)),
    lamplight(canvas, -70, 280),
    fade(0.35, line('M99-262q-14-22 4-40t4-44', canvas.palette.cloud, 12)),
    rect(88, -246, 22, 50, canvas.lit('#7c7672')),
    path('M0-236l124 22L226-8H124z', canvas.shaded(roof, 0.12)),
    path('M-124-8L0-232L124-8z', canvas.lit(PAINT.wood)),
    path(
      'M-86-14L0-176L86-14z',
      canvas.palette.lampsOn ? canvas.gradient(PAINT.lamp, '#f3a552') : canvas.glass,
    ),
    line('M-48-102h96M-28-102v88M28-102v88M0-176v74', frame, 6),
    line('M-128-8L0-236L128-8', canvas.lit(PAINT.cream), 10),
    path('M-160-12H236V4H50v14H-50V4H-160z', frame),
  );
}

export function hanokHall(
  canvas: Canvas,
  x: number,
  y: number,
  scale: number,
  bays: number,
): string {
  const half = bays * 45;
  const timber = canvas.lit(PAINT.timber);
  const tile = canvas.lit(canvas.mood === 'winter' ? '#f4f7fa' : '#46525a');
  const door = (index: number): string =>
    canvas.stamp(
      index * 90 - half,
      0,
      1,
      rect(14, -132, 62, 96, canvas.palette.lampsOn ? PAINT.lamp : '#f3dfb2'),
      line(
        'M14-132h62v96H14zM45-132v96M29-132v96M61-132v96M14-112h62M14-88h62M14-80h62M14-56h62',
        canvas.lit('#a06f45'),
        2,
      ),
    );
  const furrows = repeat(bays * 4 + 3, (index) => {
    const across = index / (bays * 2 + 1) - 1;
    return `M${across * (half - 26)}-246Q${across * half}-200 ${across * (half + 62)}-${160 + across * across * 24}`;
  });
  return place(
    x,
    y,
    scale,
    lamplight(canvas, -80, half * 1.8),
    rect(-half, -170, half * 2, 150, canvas.lit(PAINT.cream)),
    repeat(bays, door),
    line(
      repeat(bays + 1, (index) => `M${index * 90 - half}-160V-26`) +
        `M${-half - 14}-28H${half + 14}`,
      timber,
      11,
    ),
    path(
      `M${-half - 74}-184Q0-130 ${half + 74}-184L${half + 10}-144Q0-134 ${-half - 10}-144z`,
      canvas.shaded(PAINT.timber, 0.3),
    ),
    path(
      `M${-half - 88}-194Q${-half - 10}-196 ${14 - half}-260Q0-240 ${half - 14}-260Q${half + 10}-196 ${half + 88}-194Q${half}-154 0-154T${-half - 88}-194z`,
      tile,
    ),
    fade(0.3, line(furrows, canvas.palette.deep, 4)),
    line(`M${10 - half}-264Q0-238 ${half - 10}-264`, canvas.lit('#323c44'), 11),
    path(`M${-half - 36}-22H${half + 36}V4H56V18H-56V4H${-half - 36}z`, canvas.lit('#bdb5a4')),
    circle(-half + 4, -122, 9, canvas.lit(PAINT.coral)),
  );
}
