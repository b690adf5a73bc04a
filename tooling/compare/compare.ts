import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium } from '@playwright/test';
import type { BenchSetup } from '../../gateway/src/bench/setup';
import { findBrowser } from '../../scripts/browser.js';
import { difference } from './difference';
import { KINDS, type Shot, summarise, writeReport } from './report';

const USAGE = 'Give a remote and two versions: npm run compare -- mf-qna 1.3.0 1.4.0 --url URL';
const WIDTHS = [360, 1280];
const HEIGHT = 800;
/** Once its replies have come, it looks like `typical`. */
const SKIPPED = ['slow'];

const benchLink = (site: string, query: Record<string, string>): string =>
  new URL(`/?${new URLSearchParams(query)}`, site).href;

async function readSetup(browser: Browser, site: string, bench: string): Promise<BenchSetup> {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(benchLink(site, { bench })).catch(() => {
    throw new Error(`${site} did not answer: check --url, and that the site is running.`);
  });
  const [json] = await page.locator('#setup').allTextContents();
  if (json) return JSON.parse(json) as BenchSetup;
  throw new Error(
    `The bench of ${site} has no ${bench}: publish it there, on a site in demo mode.`,
  );
}

/** One picture for each width. `now` stops the page's clock, so that no countdown differs. */
async function photograph(browser: Browser, link: string, now: number): Promise<Buffer[]> {
  const page = await browser.newPage({
    locale: 'ko-KR',
    timezoneId: 'Asia/Seoul',
    reducedMotion: 'reduce',
  });
  await page.clock.setFixedTime(now);
  await page.goto(link);
  await page.locator('html[data-live], main > [role=alert]').first().waitFor({ state: 'attached' });
  await page.addStyleTag({ content: '.qa-toolbar { display: none }' });
  const pictures: Buffer[] = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: HEIGHT });
    await page.waitForLoadState('networkidle');
    await page.evaluate(`Promise.allSettled([
      document.fonts.ready,
      ...[...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode()),
    ])`);
    pictures.push(await page.screenshot({ fullPage: true, animations: 'disabled' }));
  }
  await page.close();
  return pictures;
}

/** Screenshots a remote's scenarios and extensions on two published versions, side by side. */
export async function compare(args: string[]): Promise<void> {
  const site = process.env.RELEASE_URL ?? `http://127.0.0.1:${process.env.PORT ?? 3000}`;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { url: { type: 'string', default: site }, out: { type: 'string' } },
  });
  const [name, before, after] = positionals;
  if (!name || !before || !after || !URL.canParse(values.url)) throw new Error(USAGE);
  const folder = path.resolve(values.out ?? `screenshots/${name}`);

  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    await readSetup(browser, values.url, `${name}@${before}`);
    const { scenarios, slots } = await readSetup(browser, values.url, `${name}@${after}`);
    const screens = [
      ...scenarios
        .filter((one) => !SKIPPED.includes(one.name))
        .map((one) => ({ scenario: one.name, start: '' })),
      ...slots.map((extension) => ({ extension })),
    ];
    mkdirSync(folder, { recursive: true });
    const shots: Shot[] = [];
    for (const screen of screens) {
      const now = Date.now();
      // Both versions show the same records: those of the later one's scenarios.
      const shoot = (version: string): Promise<Buffer[]> =>
        photograph(
          browser,
          benchLink(values.url, { bench: `${name}@${version}`, scenariosOf: after, ...screen }),
          now,
        );
      const [old, current] = [await shoot(before), await shoot(after)];
      const label = 'scenario' in screen ? screen.scenario : screen.extension;
      for (const [index, width] of WIDTHS.entries()) {
        const pictures = { before: old[index]!, after: current[index]! };
        const { pixels, picture } = await difference(pictures.before, pictures.after);
        const shot = {
          id: `${label.replace(/[^\w.-]/g, '_')}-${width}`,
          title: `${label} at ${width} px`,
          pixels,
        };
        const files = { ...pictures, difference: picture };
        for (const kind of KINDS)
          writeFileSync(path.join(folder, `${shot.id}-${kind}.png`), files[kind]);
        console.log(summarise(shot));
        shots.push(shot);
      }
    }
    const report = path.join(folder, 'index.html');
    writeFileSync(report, writeReport(name, [before, after], shots));
    console.log(
      `${shots.filter(({ pixels }) => pixels > 0).length} of ${shots.length} differ: see ${report}`,
    );
  } finally {
    await browser.close();
  }
}
