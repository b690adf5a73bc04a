/** `npm run drills [-- name...]`: the slow proofs, or those whose file names match. */
import { buildChanged } from '../scripts/build-changed.js';
import { apps, ensureInstalled, main, run } from '../scripts/workspace.js';

main(async () => {
  await ensureInstalled();
  await buildChanged(apps);
  await run('npx', ['playwright', 'test', '--config', 'drills', ...process.argv.slice(2)]);
});
