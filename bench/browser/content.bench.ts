/** When a name and its price are on a phone's screen. */
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { expect, inDays, test } from '../../e2e/support/fixtures';
import { startSite } from '../../e2e/support/site';
import { root } from '../../scripts/workspace.js';
import { median, newPhone } from './phone';

const RUNS = 7;

/** The same HTML and styles, without scripts and compressed ahead. Pictures come from the site. */
async function serveAsFile(site, address) {
  const html = await (await fetch(site.url + address)).text();
  expect(html).toContain('<script id="served"');
  const file = brotliCompressSync(
    html.replace(/<script.*?<\/script>|<link[^>]*as="script".*?>/gs, ''),
  );
  const server = createServer((request, response) => {
    if (request.headers['sec-fetch-dest'] === 'document') {
      const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Encoding': 'br' };
      return response.writeHead(200, headers).end(file);
    }
    get(site.url + request.url, { headers: request.headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** The same releases, but for a shell that has no renderer. */
async function startDrawnInBrowser() {
  const site = await startSite();
  const folder = mkdtempSync(path.join(tmpdir(), 'workation-bench-'));
  cpSync(path.join(root, 'shell/dist'), folder, { recursive: true });
  const file = path.join(folder, 'release.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...manifest, build: 'drawn', renderer: undefined }));
  await site.release('shell', folder, 'drawn');
  rmSync(folder, { recursive: true });
  return site;
}

/** Runs in the page: notes the end of the first frame that has the name and a price. */
function watchFor(name) {
  window.painted = new Promise((resolve) => {
    (function look() {
      requestAnimationFrame(() => {
        const text = document.querySelector('main')?.textContent ?? '';
        if (!text.includes(name) || !/\d,\d{3}원/.test(text)) return look();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    })();
  });
}

async function paintedAfter(browser, url, name) {
  const page = await newPhone(browser);
  await page.addInitScript(watchFor, name);
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.painted);
  await page.close();
  return ms;
}

test('name and price painted: served, as a static file, and drawn in the browser', async ({
  browser,
  site,
}) => {
  const drawn = await startDrawnInBrowser();
  const query = { destination: '제주', guests: 2, checkIn: inDays(40), checkOut: inDays(44) };
  const [{ id, name }] = (await site.anonymous.ok('GET /api/package', { query })).content;
  const pages = {
    '/packages/:id': `/packages/${id}`,
    '/search': `/search?${new URLSearchParams(query)}`,
  };
  const table = {};
  for (const [route, address] of Object.entries(pages)) {
    // The first request starts the renderer, and the first for a picture size makes it.
    for (const { url } of [site, drawn]) await paintedAfter(browser, url + address, name);
    const origins = [site.url, await serveAsFile(site, address), drawn.url];
    const runs = origins.map(() => []);
    for (let run = 0; run < RUNS; run += 1) {
      for (const [index, origin] of origins.entries()) {
        runs[index].push(await paintedAfter(browser, origin + address, name));
      }
    }
    const [served, file, inBrowser] = runs.map(median);
    table[route] = {
      'served, ms': Math.round(served),
      'static file': Math.round(file),
      'ratio (target 1.25)': (served / file).toFixed(2),
      'drawn in the browser': Math.round(inBrowser),
      'ratio (target 0.5)': (served / inBrowser).toFixed(2),
    };
  }
  await drawn.stop();
  console.table(table);
});
