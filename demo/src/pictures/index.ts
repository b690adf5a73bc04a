export { type Landscape, type PictureSpec, type Scene, drawPicture } from './draw-picture';
export type { Mood } from './palettes';
