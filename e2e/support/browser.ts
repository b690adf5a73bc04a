import { findBrowser, findHeadlessShell } from '../../scripts/browser.js';

const DISABLED_FEATURES = [
  // The browser's own address bar, which costs most of a second for each new context.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI', 'InitialWebUI'],
  // The flag replaces Playwright's list, so these repeat the ones that matter here.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsUpgrades', 'MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'AimEnabled', 'PreconnectToSearch', 'LensOverlay'],
];

/** No test reaches any address but loopback. */
export const launchOptions = {
  executablePath: findBrowser(),
  args: [
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    '--disable-gpu',
    `--disable-features=${DISABLED_FEATURES.join()}`,
  ],
};

/** For all but what needs the whole browser, as notifications and the benchmarks do. */
export const lightLaunchOptions = {
  ...launchOptions,
  executablePath: findHeadlessShell() ?? launchOptions.executablePath,
};
