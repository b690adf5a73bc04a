import { SCENES, drawPicture } from './draw-picture';
import { PALETTES } from './palettes';

const withoutColours = (svg) => svg.replace(/#[0-9a-f]{6}/g, '');

test.each(SCENES)('%s is a small, self-contained drawing in every mood', (scene) => {
  for (const [seed, mood] of Object.keys(PALETTES).entries()) {
    const svg = drawPicture({ scene, mood, seed });
    expect(svg.length).toBeLessThan(16_000);
    expect(svg).not.toMatch(/NaN|undefined|--|<text|<filter|<image|href="[^#]/);
  }
});

test.each(SCENES)('the seed alone decides the composition of %s', (scene) => {
  const draw = (seed) => withoutColours(drawPicture({ scene, mood: 'day', seed }));
  expect(draw(1)).toBe(draw(1));
  expect(draw(1)).not.toBe(draw(2));
});
