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

/** The Chromium or Chrome in `CHROME_PATH` or on `PATH`. Undefined leaves it to Playwright. */
export function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist: correct it or unset it.`);
  }
  const onPath = PATH.split(path.delimiter).flatMap((folder) =>
    COMMANDS.map((command) => path.join(folder, command)),
  );
  return CHROME_PATH || [...onPath, ...USUAL_PLACES].find((file) => existsSync(file));
}
