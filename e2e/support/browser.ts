import { findBrowser } from '../../scripts/browser.js';

/** No test reaches any address but loopback. */
export const launchOptions = {
  executablePath: findBrowser(),
  args: [
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    '--disable-gpu',
  ],
};
