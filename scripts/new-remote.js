// @ts-check
/** `npm run new-remote -- mf-name`. */
import { main, prepareTooling } from './workspace.js';

main(async () => {
  await prepareTooling();
  await (await import('../tooling/new-remote/new-remote')).newRemote(process.argv[2] ?? '');
});
