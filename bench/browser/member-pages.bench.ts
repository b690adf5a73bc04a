/** The weight of every member page, and how many round trips in a row bring it its data. */
import { open, test } from '../../e2e/support/fixtures';
import { prepareRow, readScreenRows } from '../../e2e/support/screen-rows';
import { weighPage, weightLimit } from '../../e2e/support/weight';

const QUIET_MS = 350;
const MAX_WAVES = 8;
const BLOCKING = ['document', 'script', 'stylesheet', 'fetch'];

const rows = (await readScreenRows()).filter(
  (row, index, all) =>
    !row.route.startsWith('/console') &&
    all.findIndex(({ route }) => route === row.route) === index,
);

/** Holds every request until the browser asks for nothing more, then answers them all at once. */
async function countRoundTrips(page, path) {
  const held = [];
  await page.route('**', (route) =>
    BLOCKING.includes(route.request().resourceType()) ? held.push(route) : route.continue(),
  );
  const hasData = () =>
    document.documentElement.dataset.live && !document.body.textContent.includes('불러오는 중');

  page.goto(path).catch(() => undefined);
  await page.waitForTimeout(QUIET_MS);
  for (let wave = 1; wave < MAX_WAVES; wave += 1) {
    await Promise.all(held.splice(0).map((route) => route.continue().catch(() => undefined)));
    // Drawing a heavy page can outlast one pause, and is no round trip.
    do {
      await page.waitForTimeout(QUIET_MS * 2);
      if (await page.evaluate(hasData).catch(() => false)) return wave;
    } while (held.length === 0);
  }
  return `${MAX_WAVES}+`;
}

test('every member page, cold', async ({ pageAs, site }) => {
  const table = {};
  for (const row of rows) {
    const [weighed, counted] = [await pageAs(null), await pageAs(null)];
    await open(weighed, await prepareRow(weighed, site, row));
    const { kilobytes, files } = await weighPage(weighed);
    await weighed.close();
    table[row.route] = {
      KB: Math.round(kilobytes),
      limit: weightLimit(row.route),
      files: files.length,
      'round trips (target 2)': await countRoundTrips(
        counted,
        await prepareRow(counted, site, row),
      ),
    };
    await counted.close();
  }
  console.table(table);
});
