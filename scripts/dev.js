// @ts-check
/** `npm run dev [-- app...] [--url SITE]`. */
import { parseArgs } from 'node:util';
import { watchUntilStopped } from './serve.js';

watchUntilStopped(({ composed, inside }) => {
  const { values, positionals } = parseArgs({
    options: { url: { type: 'string' } },
    allowPositionals: true,
  });
  return values.url ? inside(values.url, positionals) : composed(positionals);
});
