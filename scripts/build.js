/** `npm run build [-- app...]`: the server, and the named apps or all of them. */
import { buildChanged } from './build-changed.js';
import { apps, ensureInstalled, main } from './workspace.js';

const named = process.argv.slice(2);

main(async () => {
  await ensureInstalled();
  await buildChanged(named.length > 0 ? named.filter((name) => name !== 'server') : apps);
});
