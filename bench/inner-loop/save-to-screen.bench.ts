/** From saving a file to seeing it, beside a warm build of the same remote after the same edit. */
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '@playwright/test';
import { copyCheckout } from '../../drills/release/checkout.js';
import { watch } from '../../drills/release/watching.js';
import { logIn, open } from '../../e2e/support/fixtures';

const REMOTE = 'mf-qna';
const PAGE = `${REMOTE}/src/inquiry/inquiry-register-page.tsx`;
const ROUNDS = 5;
/** A person's pause between two saves, in which the type check ends. */
const PAUSE_MS = 5000;

let edits = 0;

/** The median seconds from an edit until `settle(title)` resolves. */
async function timeEdits(checkout, settle) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(PAUSE_MS);
    const title = `제목 ${++edits}`;
    const started = performance.now();
    checkout.edit(PAGE, /title="[^"]+"/, `title="${title}"`);
    await settle(title);
    times.push((performance.now() - started) / 1000);
  }
  return times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
}

test('save to screen, beside a warm build', async ({ page }) => {
  const checkout = await copyCheckout({ hasBuilds: true });
  await checkout.build(REMOTE);
  const build = await timeEdits(checkout, () => checkout.build(REMOTE));

  const table = {};
  for (const args of [
    ['alone', '-w', REMOTE],
    ['dev', '--', REMOTE],
  ]) {
    const running = await watch(checkout, ['run', ...args]);
    await logIn(page, 'member', running.url);
    await open(page, `${running.url}/qna/register`);
    const shown = await timeEdits(checkout, (title) =>
      page.waitForFunction((text) => document.querySelector('h1')?.textContent === text, title),
    );
    await running.stop();
    table[args.join(' ')] = {
      'save to screen, s': shown.toFixed(2),
      'warm build, s': build.toFixed(2),
      ratio: (shown / build).toFixed(3),
    };
  }
  console.table(table);
  console.log('Target: a ratio of at most 0.2.');
});
