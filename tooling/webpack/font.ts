import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

const SUBSETS = 'woff2-dynamic-subset';

/** Pretendard in slices, of which a browser fetches only those with the syllables on its page. */
export function fontFiles(root: string): [name: string, content: Buffer][] {
  const dist = path.join(root, 'node_modules/pretendard/dist');
  const folder = path.join(dist, 'web/variable');
  const slices = readdirSync(path.join(folder, SUBSETS)).map((name) => `${SUBSETS}/${name}`);
  return [
    ['font/font.css', readFileSync(path.join(folder, 'pretendardvariable-dynamic-subset.css'))],
    ['font/LICENSE.txt', readFileSync(path.join(dist, 'LICENSE.txt'))],
    ...slices.map((name): [string, Buffer] => [
      `font/${name}`,
      readFileSync(path.join(folder, name)),
    ]),
  ];
}
