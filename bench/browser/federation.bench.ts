/** First loads on a phone, beside the same source as one unfederated build. */
import path from 'node:path';
import { test } from '../../e2e/support/fixtures';
import { startSite } from '../../e2e/support/site';
import { root, run } from '../../scripts/workspace.js';
import { loadOnPhone } from './phone';

async function startUnfederated() {
  const config = path.join(root, 'bench/unfederated/webpack.config.js');
  await run('npx', ['webpack', '--config', config], { stdio: ['ignore', 'ignore', 'inherit'] });
  const site = await startSite({ args: ['--no-bundled'] });
  await site.release('shell', '.cache/unfederated/dist', 'unfederated');
  return site;
}

async function pagesOf(site) {
  const { content } = await site.anonymous.ok('GET /api/package');
  return {
    '/': '/',
    '/packages': '/packages',
    '/packages/:id': `/packages/${content[0].id}`,
    '/qrcode/*': (await site.scenario('mf-qrcode')).path,
  };
}

const seconds = (ms) => (ms / 1000).toFixed(2);

test('first loads on a phone: federated (unfederated)', async ({ browser, site }) => {
  const baseline = await startUnfederated();
  const [pages, baselinePages] = [await pagesOf(site), await pagesOf(baseline)];
  const table = {};
  for (const route of Object.keys(pages)) {
    const urls = [site.url + pages[route], baseline.url + baselinePages[route]];
    // The first request for a picture size makes it.
    for (const url of urls) await (await browser.newPage()).goto(url);
    await Promise.all(browser.contexts().map((context) => context.close()));

    const [ours, one] = await loadOnPhone(browser, urls);
    const both = (format) => `${format(ours)} (${format(one)})`;
    table[route] = {
      'KB until live': both(({ kilobytes }) => kilobytes.toFixed(1)),
      files: both(({ files }) => files.length),
      'live, s': both(({ live }) => seconds(live)),
      'LCP, s': both(({ lcp }) => seconds(lcp)),
      CLS: both(({ cls }) => cls.toFixed(3)),
      'extra KB': (ours.kilobytes - one.kilobytes).toFixed(1),
      'time ratio': (ours.live / one.live).toFixed(2),
    };
  }
  await baseline.stop();
  console.table(table);
  console.log('Targets: 170 KB on /, 160 KB on /qrcode/*; LCP 1.5, 2.0, 2.0 s; CLS under 0.02;');
  console.log('federation at most 40 KB more and 1.35 times the time until live.');
});
