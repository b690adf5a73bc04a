import path from 'node:path';
import { becomeWorkation, stopWithNpm } from './serve.js';
import { main, root, run } from './workspace.js';

const [remote] = process.argv.slice(2);

main(async () => {
  stopWithNpm();
  await run(process.execPath, [`${root}/scripts/build.js`, remote]);
  process.env.DATA_DIR ??= path.join(root, remote, '.data');
  await becomeWorkation(['start', '--alone', remote]);
});
