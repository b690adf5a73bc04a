import { becomeWorkation, stopWithNpm } from './serve.js';
import { main, root, run } from './workspace.js';

main(async () => {
  stopWithNpm();
  // In its own process, so that the server does not keep the build tools' memory.
  await run(process.execPath, [`${root}/scripts/build.js`]);
  await becomeWorkation(['start', ...process.argv.slice(2)]);
});
