import { Canvas, WIDTH } from './canvas';
import type { Mood } from './palettes';
import { kayak, surf, trail } from './scenes/activities';
import { beach, cape } from './scenes/coast';
import { hanok } from './scenes/hanok';
import { forest, lake, teaField } from './scenes/highlands';
import { island } from './scenes/island';
import { bedroom, cafe, desk } from './scenes/rooms';
import { grillTable, riceTable, seafoodTable } from './scenes/tables';
import { city, harbour } from './scenes/town';

const LANDSCAPES = {
  beach,
  lighthouse: cape,
  island,
  forest,
  lake,
  hanok,
  city,
  harbour,
  tea: teaField,
};
const ACTIVITIES = { surf, kayak, trail };
const TABLES = { dining: riceTable, seafood: seafoodTable, grill: grillTable };
const ROOMS = { desk, bedroom, cafe };
const PAINTERS = { ...LANDSCAPES, ...ACTIVITIES, ...TABLES, ...ROOMS };

export type Landscape = keyof typeof LANDSCAPES;
export type Scene = keyof typeof PAINTERS;

export const SCENES = Object.keys(PAINTERS) as Scene[];

export interface PictureSpec {
  scene: Scene;
  mood: Mood;
  /** Any whole number. It decides the composition. */
  seed: number;
  /** What the window of a desk, bedroom or cafe looks onto. Left out, the seed chooses. */
  view?: Landscape;
}

/** Draws a self-contained 1200 × 800 SVG. The same spec always gives the same bytes. */
export function drawPicture({ scene, mood, seed, view }: PictureSpec): string {
  const canvas = new Canvas(mood, seed);
  const isMirrored = canvas.random.chance(0.5);
  const outside =
    scene in ROOMS
      ? LANDSCAPES[view ?? canvas.random.pick(['beach', 'lake', 'island'])](canvas)
      : '';
  const artwork = PAINTERS[scene](canvas, outside);
  return canvas.toSvg(
    isMirrored ? `<g transform="matrix(-1 0 0 1 ${WIDTH} 0)">${artwork}</g>` : artwork,
  );
}
