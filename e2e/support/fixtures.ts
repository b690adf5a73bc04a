import { test as base, expect } from '@playwright/test';
import { addDays, dayInSeoul } from '../../shared/src/rules/dates';
import { PASSWORD, emailOf, startSite } from './site';

export { expect };

/** The day this many days from today, in Seoul. */
export const inDays = (count) => addDays(dayInSeoul(new Date()), count);

/** Waits until React has taken over from the pre-rendered screen. */
export const untilLive = (page) => page.locator('html[data-live]').waitFor({ state: 'attached' });

/** The web font comes after a first page is live, and lays out its text again. */
export const untilFontIsIn = (page, polling = 'raf') =>
  page.waitForFunction(
    () =>
      [...document.fonts].some((font) => font.status === 'loaded') &&
      document.fonts.status === 'loaded',
    null,
    { polling },
  );

/** Opens a path and waits until the page is live. */
export async function open(page, path) {
  await page.goto(path);
  await untilLive(page);
}

/** Gives the page's browser a session cookie, as a new tab of a logged-in member would have. */
export async function logIn(page, account, origin = '') {
  const data = { userId: emailOf(account), userPwd: PASSWORD };
  await expect(await page.request.post(`${origin}/api/auth/login`, { data })).toBeOK();
}

export const test = base.extend({
  /** The remote that this project runs alone, or null on the composed site. */
  alone: [null, { option: true, scope: 'worker' }],

  /** One server for each worker, shared by its tests in turn: use new members and other dates. */
  site: [
    async ({ alone }, use) => {
      const site = await startSite({ args: alone ? ['--alone', alone] : [] });
      await use(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: async ({ site }, use) => {
    await site.undoClock();
    await use(site.url);
  },

  /** `await pageAs('host')`: a page in another browser, logged in as that account. */
  pageAs: async ({ browser, site }, use) => {
    const contexts = [];
    await use(async (account, options = {}) => {
      const context = await browser.newContext({ baseURL: site.url, ...options });
      contexts.push(context);
      const page = await context.newPage();
      if (account) await logIn(page, account);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /**
   * `await enter('mf-qna', { scenario, role, path })`: opens a QA scenario, on the standalone page
   * or in the shell, whichever this project runs. `path` defaults to the scenario's own.
   */
  enter: async ({ page, site, alone }, use) => {
    await use(async (remote, { scenario = 'typical', role = 'member', path } = {}) => {
      const prepared = await site.scenario(remote, scenario);
      const url = new URL(path ?? prepared.path, site.url);
      if (alone) {
        url.searchParams.set('role', role);
        url.searchParams.set('scenario', scenario);
      } else {
        await page.context().clearCookies();
        if (page.url().startsWith(site.url)) await page.evaluate(() => sessionStorage.clear());
        if (role !== 'anonymous') await logIn(page, role === 'member' ? prepared.email : role);
      }
      await open(page, url.href);
    });
  },
});
