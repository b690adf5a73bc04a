import { mix, multiply } from './colour';
import { PAINT, PALETTES, type Mood, type Palette } from './palettes';
import { createRandom, type Random } from './random';
import { circle, times, type Point } from './shapes';

export const WIDTH = 1200;
export const HEIGHT = 800;

/** What every part of one picture shares: its chance, its light and its SVG definitions. */
export class Canvas {
  readonly mood: Mood;
  readonly palette: Palette;
  readonly random: Random;
  private readonly definitions = new Map<string, string>();

  constructor(mood: Mood, seed: number) {
    this.mood = mood;
    this.palette = PALETTES[mood];
    this.random = createRandom(seed);
  }

  lit(colour: string): string {
    return multiply(colour, this.palette.light);
  }

  shaded(colour: string, amount = 0.25): string {
    return mix(this.lit(colour), this.palette.deep, amount);
  }

  /** Rooms stay bright whatever the hour, and turn warm once the lamps are on. */
  indoors(colour: string): string {
    return multiply(colour, this.palette.lampsOn ? '#fbe9d2' : '#fffdf8');
  }

  /** The colour of wooded ground, from 0 on the horizon to 1 at the viewer's feet. */
  depth(nearness: number): string {
    const { far, land, deep } = this.palette;
    return mix(far, mix(mix(land, deep, 0.7), deep, nearness), nearness);
  }

  get glass(): string {
    return this.palette.lampsOn ? PAINT.lamp : mix(this.palette.sky[0], this.palette.deep, 0.45);
  }

  scatter(count: number, [left, top]: Point, [right, bottom]: Point): Point[] {
    return times(count, () => [this.random.between(left, right), this.random.between(top, bottom)]);
  }

  /** A top-to-bottom fill. A colour may carry an alpha as its last two digits. */
  gradient(...colours: string[]): string {
    return `url(#${this.define('linearGradient', ' x2="0" y2="1"', stops(colours))})`;
  }

  glow(x: number, y: number, radius: number, colour: string): string {
    const id = this.define(
      'radialGradient',
      '',
      stops([`${colour}b0`, `${colour}38`, `${colour}00`]),
    );
    return circle(x, y, radius, `url(#${id})`);
  }

  /** Draws like `place`, but stores the artwork once however often it is stamped. */
  stamp(x: number, y: number, scale: number, ...parts: string[]): string {
    const id = this.define('g', '', parts.join(''));
    return `<use href="#${id}" transform="translate(${Math.round(x)} ${Math.round(y)})scale(${Number(scale.toFixed(2))})"/>`;
  }

  toSvg(artwork: string, width = WIDTH, height = HEIGHT): string {
    const definitions = [...this.definitions].map(([markup, id]) =>
      markup.replace(/^<\w+/, `$& id="${id}"`),
    );
    return (
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round"><defs>${definitions.join('')}</defs>${artwork}</svg>`
    );
  }

  private define(tag: string, attributes: string, content: string): string {
    const markup = `<${tag}${attributes}>${content}</${tag}>`;
    const id = this.definitions.get(markup) ?? `d${this.definitions.size}`;
    this.definitions.set(markup, id);
    return id;
  }
}

function stops(colours: string[]): string {
  const stop = (colour: string, index: number): string => {
    const alpha = colour.slice(7);
    const opacity = alpha ? ` stop-opacity="${(Number.parseInt(alpha, 16) / 255).toFixed(2)}"` : '';
    return `<stop offset="${Math.round((index * 100) / (colours.length - 1))}%" stop-color="${colour.slice(0, 7)}"${opacity}/>`;
  };
  return colours.map(stop).join('');
}
