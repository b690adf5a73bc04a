import { brotliCompressSync } from 'node:zlib';

/** Brotli kilobytes of script and style that a page may need before it is live. */
export function weightLimit(route) {
  return { '/': 170, '/qrcode/*': 160 }[route] ?? 380;
}

/** The script and style that the open page began to fetch before it went live, or carried inline. */
export async function weighPage(page) {
  const { files, inline } = await page.evaluate(() => {
    const [live] = performance.getEntriesByName('workation:live');
    return {
      files: performance
        .getEntriesByType('resource')
        .filter(({ name, startTime }) => /\.(js|css)$/.test(name) && startTime < live.startTime)
        .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
      inline: [...document.querySelectorAll('style[data-href], script:not([src], [type])')]
        .map((element) => element.textContent)
        .join(''),
    };
  });
  const bytes = files.reduce((sum, file) => sum + file.bytes, brotliCompressSync(inline).length);
  return { kilobytes: bytes / 1000, files };
}
