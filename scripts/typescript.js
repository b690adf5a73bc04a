// @ts-check
/** Node 20 cannot run TypeScript. After this import, `import()` can load the typed tooling. */
import { register } from 'tsx/esm/api';

register();
