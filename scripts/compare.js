// @ts-check
/** `npm run compare -- NAME BEFORE AFTER [--url SITE] [--out FOLDER]`. */
import { ensureBrowser } from './ensure-browser.js';
import { main, prepareTooling } from './workspace.js';

main(async () => {
  await prepareTooling();
  await ensureBrowser();
  await (await import('../tooling/compare/compare')).compare(process.argv.slice(2));
});
