// @ts-check
/** `npm run build [-- app...]`: the server, and the named apps or all of them. */
import { apps, main, prepareTooling } from './workspace.js';

const named = process.argv.slice(2);

main(async () => {
  await prepareTooling();
  const { buildChanged } = await import('../tooling/build-changed');
  await buildChanged(named.length > 0 ? named.filter((name) => name !== 'server') : apps);
});
