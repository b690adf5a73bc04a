import { untilFontIsIn, untilLive } from '../../e2e/support/fixtures';
import { weighPage } from '../../e2e/support/weight';

const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true };
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const RUNS = 3;

function watchPaints() {
  window.vitals = { lcp: 0, cls: 0 };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  observe('largest-contentful-paint', (entry) => (window.vitals.lcp = entry.startTime));
  observe('layout-shift', (entry) => (window.vitals.cls += entry.value));
}

/** A page of a new browser on the phone profile, which records `window.vitals`. */
export async function newPhone(browser, { network = NETWORK } = {}) {
  const page = await browser.newPage({ ...PHONE, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  if (network) await devtools.send('Network.emulateNetworkConditions', network);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchPaints);
  return page;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function loadOnce(browser, url) {
  const page = await newPhone(browser);
  await page.goto(url);
  await untilLive(page);
  // Pictures and the web font come after the page is live, and may still move or outgrow it.
  await untilFontIsIn(page, 500);
  await page.waitForTimeout(700);
  const timings = await page.evaluate(() => ({
    ...window.vitals,
    live: performance.getEntriesByName('workation:live')[0].startTime,
  }));
  const weight = await weighPage(page);
  await page.close();
  return { ...timings, ...weight };
}

/** Cold loads of each address in turn on the phone profile: the median of each measure. */
export async function loadOnPhone(browser, urls) {
  const runs = urls.map(() => []);
  for (let run = 0; run < RUNS; run += 1) {
    for (const [index, url] of urls.entries()) runs[index].push(await loadOnce(browser, url));
  }
  return runs.map((results) => {
    const middle = (key) => median(results.map((result) => result[key]));
    return { ...results[0], lcp: middle('lcp'), cls: middle('cls'), live: middle('live') };
  });
}
