import { escapeHtml } from '../../gateway/src/page/html';

export interface Shot {
  /** The start of its three files' names. */
  id: string;
  title: string;
  pixels: number;
}

export const KINDS = ['before', 'after', 'difference'] as const;

const STYLE = `body{margin:24px;font:15px/1.5 sans-serif;background:#f4f4f2}
summary{padding:8px 0;font-weight:700;cursor:pointer}
div{display:grid;grid-template-columns:repeat(3,minmax(0,max-content));gap:12px}
figure{margin:0}img{max-width:100%;outline:1px solid #bbb}`;

export const summarise = ({ title, pixels }: Shot): string =>
  `${title}: ${pixels > 0 ? `${pixels} pixels differ` : 'the same'}`;

/** The screens that differ come first, and open. */
export function writeReport(name: string, versions: string[], shots: Shot[]): string {
  const captions = [...versions, 'Difference'].map(escapeHtml);
  const sections = shots
    .toSorted((a, b) => b.pixels - a.pixels)
    .map((shot) => {
      const figures = KINDS.map(
        (kind, index) =>
          `<figure><figcaption>${captions[index]}</figcaption><img src="${shot.id}-${kind}.png" alt="${kind}"></figure>`,
      );
      return `<details${shot.pixels > 0 ? ' open' : ''}><summary>${escapeHtml(summarise(shot))}</summary><div>${figures.join('')}</div></details>`;
    });
  const title = escapeHtml(`${name}: ${versions.join(' → ')}`);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><style>${STYLE}</style><h1>${title}</h1>${sections.join('')}</html>`;
}
