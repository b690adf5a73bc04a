// @ts-check
/** `node scripts/affected.js [BASE]`: what the commits since BASE affect; with none, everything. */
import { main, prepareTooling } from './workspace.js';

main(async () => {
  await prepareTooling();
  await (await import('../tooling/affected')).printAffected(process.argv[2]);
});
