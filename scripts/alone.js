// @ts-check
/** `npm run alone -w <remote>`. */
import { watchUntilStopped } from './serve.js';

watchUntilStopped(({ alone }) => alone(process.argv[2] ?? ''));
