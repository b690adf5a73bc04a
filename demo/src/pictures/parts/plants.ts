import { HEIGHT, WIDTH, type Canvas } from '../canvas';
import { mix } from '../colour';
import { PAINT } from '../palettes';
import { dots, line, path, place, repeat, turn } from '../shapes';

const FIR =
  'M0-200l22 48-11-3 27 50-14-4 30 52-16-4L68-16 5-22V0H-5V-22L-68-16l30-45-16 4 30-52-14 4 27-50-11 3z';
const FIR_SUNLIT_SIDE = 'M0-200V-22L-68-16l30-45-16 4 30-52-14 4 27-50-11 3z';

export function fir(canvas: Canvas, x: number, y: number, scale: number, nearness: number): string {
  const colour = canvas.depth(nearness);
  const sunlit = mix(colour, canvas.palette.land, canvas.mood === 'winter' ? 0.5 : 0.2);
  return canvas.stamp(x, y, scale, path(FIR, colour), path(FIR_SUNLIT_SIDE, sunlit));
}

/** A distant wood as one saw-toothed outline. */
export function treeline(
  canvas: Canvas,
  y: number,
  height: number,
  fill: string,
  foot = HEIGHT,
): string {
  const half = Math.round(height * 0.24);
  const teeth = repeat(WIDTH / half / 2 + 1, () => {
    const rise = Math.round(height * canvas.random.between(0.45, 1));
    return ` ${half}-${rise} ${half} ${rise}`;
  });
  return path(`M0 ${foot}V${y}l${teeth}V${foot}z`, fill);
}

export function broadleaf(canvas: Canvas, x: number, y: number, scale: number): string {
  const [shaded, middle, sunlit] = canvas.palette.leaves;
  return canvas.stamp(
    x,
    y,
    scale,
    dots(
      [
        [-56, -122],
        [54, -126],
        [0, -140],
        [22, -184],
        [-30, -176],
      ],
      shaded,
      92,
    ),
    line('M0 0V-70L-34-120M0-60L36-116M0-70V-130', canvas.shaded(PAINT.timber, 0.4), 9),
    dots(
      [
        [-62, -140],
        [-26, -180],
        [22, -192],
        [56, -150],
        [0, -152],
      ],
      middle,
      68,
    ),
    dots(
      [
        [-66, -156],
        [-36, -192],
        [-8, -206],
        [-22, -170],
        [34, -196],
      ],
      sunlit,
      38,
    ),
  );
}

/** The leaning, flat-crowned pine of Korean coasts and courtyards. */
export function redPine(canvas: Canvas, x: number, y: number, scale: number): string {
  const needles = canvas.depth(0.9);
  const crown = (left: number, top: number, size: number): string =>
    canvas.stamp(
      left,
      top,
      size,
      path(
        'M-90 0q-4-24 28-26q12-28 46-20q30-18 54 6q38-4 40 20q22 6 14 20q-90 14-182 0',
        mix(needles, canvas.palette.land, 0.3),
      ),
      path('M-90 0q20-20 50-12q30-18 60-4q40-10 72 16q-90 16-182 0', needles),
    );
  return place(
    x,
    y,
    scale,
    path(
      'M-16 0C-4-90-30-140 6-220S30-320 46-380h8C46-310 50-280 22-212S20-90 16 0z',
      canvas.shaded('#8f5238', 0.35),
    ),
    line(
      'M10-210Q70-220 120-256M24-260Q-20-270-50-306M42-320l70-16',
      canvas.shaded('#8f5238', 0.35),
      7,
    ),
    crown(130, -250, 0.95),
    crown(-56, -300, 0.85),
    crown(120, -334, 0.7),
    crown(40, -378, 1.05),
  );
}

export function grass(canvas: Canvas, x: number, y: number, scale: number): string {
  const blades =
    'M-14 0Q-24-50-62-78Q-16-58-4-6Q-12-80-24-128Q4-80 4-8Q14-74 48-108Q22-60 14-4Q34-42 72-52Q36-32 24 0z';
  return canvas.stamp(x, y, scale, path(blades, canvas.depth(0.92)));
}

/** A dark bank with grasses along the bottom edge, which pushes the rest into the distance. */
export function foreground(canvas: Canvas): string {
  const { random } = canvas;
  return [
    path(
      `M0 ${HEIGHT}V740Q180 735 400 ${HEIGHT}H860Q1040 750 ${WIDTH} 756V${HEIGHT}z`,
      canvas.depth(0.92),
    ),
    ...[50, 150, 260, 1040, 1150].map((x) =>
      grass(canvas, x + random.between(-30, 30), 785, random.between(0.5, 1.05)),
    ),
  ].join('');
}

export function pottedPlant(canvas: Canvas, x: number, y: number, scale: number): string {
  const leaf = (index: number): string => {
    const length = canvas.random.between(120, 190);
    const colour = canvas.indoors(index % 2 ? '#5b9160' : PAINT.green);
    return turn(
      index * 17 - 43,
      line(`M0 0V-${length - 50}`, colour, 3),
      path(`M0-${length}q44 50 0 96q-44-46 0-96`, colour),
    );
  };
  const pot = canvas.indoors(canvas.random.pick(['#c8744f', PAINT.cream, '#d9b98a']));
  return place(
    x,
    y,
    scale,
    place(0, -56, 1, repeat(6, leaf)),
    path('M-40-70h80l-8 60q-2 10-12 10h-40q-10 0-12-10z', pot),
  );
}
