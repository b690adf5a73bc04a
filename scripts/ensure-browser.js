import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';
import { run } from './workspace.js';

const DEBIAN_PACKAGES = ['chromium', 'chromium-headless-shell', 'fonts-noto-cjk'];

async function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) throw new Error('no apt');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', '-y', '-qq', ...DEBIAN_PACKAGES], { env });
}

/** Finds a browser, or installs one, or fails saying how to get one. */
export async function ensureBrowser() {
  const { chromium } = await import('@playwright/test');
  const isPresent = () => findBrowser() || existsSync(chromium.executablePath());
  const installers = [installFromDebian, () => run('npx', ['playwright', 'install', 'chromium'])];
  for (const install of installers) {
    if (!isPresent()) await install().catch(() => undefined);
  }
  if (isPresent()) return;
  throw new Error(
    `The browser tests need Chromium or Chrome: install one (on Debian, "sudo apt-get install ${DEBIAN_PACKAGES.join(' ')}") or set CHROME_PATH to it.`,
  );
}
