import { existsSync } from 'node:fs';
import path from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const onPath = (commands) =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => commands.map((command) => path.join(folder, command)));

/** The Chromium or Chrome in `CHROME_PATH` or on `PATH`. Undefined leaves it to Playwright. */
export function findBrowser() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist: correct it or unset it.`);
  }
  return CHROME_PATH || [...onPath(COMMANDS), ...USUAL_PLACES].find(existsSync);
}

/** Chromium without its own interface, which opens a page for a third less, unless told otherwise. */
export function findHeadlessShell() {
  return process.env.CHROME_PATH || onPath(['chromium-headless-shell']).find(existsSync);
}
