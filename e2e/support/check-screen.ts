import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

async function resize(page, width) {
  await page.setViewportSize({ width, height: 800 });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 60))),
  );
}

/**
 * Runs in the page. Nothing behind a modal's mask can be pressed, yet axe would measure it as a
 * target against the dialog's buttons, wherever the page happens to be scrolled.
 */
async function findViolations(runOnly) {
  const options = { runOnly, reporter: 'no-passes', elementRef: true };
  const { violations } = await window.axe.run(options);
  const modal = [...document.querySelectorAll('[aria-modal=true]')].find((one) =>
    one.checkVisibility(),
  );
  return violations.map(({ id, nodes }) => ({
    id,
    nodes: nodes
      .filter(({ element }) => id !== 'target-size' || !modal || modal.contains(element))
      .map(({ html, failureSummary }) => ({ html, failureSummary })),
  }));
}

/**
 * Holds the page, as it stands, to the rules for every screen. With `SCREENSHOTS` set to a folder,
 * it also saves a picture at each width.
 */
export async function checkScreen(page, name) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
  await expect(page).toHaveTitle(/.+ \| 워케이션$/);
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(AXE);

  for (const width of [1280, 360]) {
    await resize(page, width);
    if (process.env.SCREENSHOTS) {
      const file = `${name.replace(/[^\w가-힣]+/g, '-').replace(/^-|-$/g, '') || 'home'}-${width}.png`;
      await page.screenshot({ path: path.join(process.env.SCREENSHOTS, file), fullPage: true });
    }
    const violations = await page.evaluate(findViolations, WCAG_22_AA);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
    expect.soft(found, `axe at ${width} px`).toEqual([]);
  }

  await resize(page, 320);
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), 'width at 320 px')
    .toBeLessThanOrEqual(320);
}
