import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import projectConfig from '../../eslint.config.js';
import { readAreas } from './areas.js';
import { doors } from './doors.js';

/** `zoo` stands before `farm`, and `shed` is a new folder that the order does not name yet. */
const SERVER = {
  'api/src/areas.ts': `import { farmArea } from './farm';
    import { zooArea } from './zoo';
    export const apiAreas: readonly Area[] = [zooArea, farmArea];`,
  'api/src/zoo/index.ts': '',
  'api/src/zoo/cage.ts': '',
  'api/src/zoo/keeper.ts': "import { cage } from './cage';",
  'api/src/zoo/migrations/1.ts': 'export default `create table lions ()`;',
  'api/src/farm/index.ts': '',
  'api/src/farm/migrations/2.ts': 'export default `create table hay_bales ()`;',
  'api/src/shed/index.ts': '',
  'api/src/shed/rake.ts': '',
  'demo/src/index.ts': '',
  'gateway/src/page/index.ts': '',
  'gateway/src/page/html.ts': "import type { Release } from '../releases';",
  'gateway/src/releases/index.ts': '',
  'cli/src/start/index.ts': "const run = () => import('../wiring');",
  'cli/src/wiring/index.ts': '',
  'cli/src/wiring/pool.ts': '',
};

let root;
beforeAll(() => {
  root = mkdtempSync(path.join(tmpdir(), 'workation-doors-'));
  for (const [file, text] of Object.entries(SERVER)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
});
afterAll(() => rmSync(root, { recursive: true }));

function refusals(file, code) {
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: typescript.parser },
    plugins: { areas: { rules: { doors } } },
    rules: { 'areas/doors': ['error', readAreas(root)] },
  };
  const messages = new Linter({ cwd: root }).verify(code, config, path.join(root, file));
  return messages.map(({ messageId, message }) => messageId ?? message);
}

test.each([
  ['deep', 'api/src/farm/a.ts', "import { cage } from '../zoo/cage';"],
  ['deep', 'api/src/farm/a.ts', "export type { Cage } from '../zoo/cage';"],
  ['deep', 'api/src/farm/a.ts', "type Cage = import('../zoo/cage').Cage;"],
  ['deep', 'gateway/src/page/a.ts', "import { rake } from '@workation/api/shed/rake';"],
  ['deep', 'gateway/src/page/a.ts', "import { cage } from '../../../api/src/zoo/cage';"],
  ['deep', 'cli/src/start/a.ts', "await import('../wiring/pool');"],
  ['backward', 'api/src/zoo/a.ts', "import type { Hay } from '../farm';"],
  ['backward', 'api/src/farm/a.ts', "import { rake } from '../shed';"],
  ['backward', 'api/src/farm/a.ts', "import { apiAreas } from '../areas';"],
  ['backward', 'api/src/farm/a.ts', "import { page } from '@workation/gateway/page';"],
  ['backward', 'gateway/src/page/a.ts', "import { start } from '../../../cli/src/start';"],
  ['cycle', 'api/src/zoo/cage.ts', "import { keeper } from './keeper';"],
  ['cycle', 'gateway/src/releases/a.ts', "import { html } from '../page';"],
  ['cycle', 'cli/src/wiring/a.ts', "import { start } from '../start';"],
  ['demo', 'cli/src/start/a.ts', "import { seed } from '@workation/demo';"],
  ['demo', 'gateway/src/page/a.ts', "await import('@workation/demo');"],
  ['table', 'api/src/zoo/a.ts', "db.selectFrom('lions').innerJoin('hayBales as hay', 'a', 'b');"],
  ['table', 'api/src/zoo/a.ts', 'sql<number>`select 1 from lions join hay_bales on ${same}`;'],
])('refuses as %s in %s: %s', (refusal, file, code) => {
  expect(refusals(file, code)).toEqual([refusal]);
});

test.each([
  ['api/src/farm/a.ts', "import { cage } from '../zoo'; db.selectFrom('lions');"],
  ['api/src/shed/a.ts', "import { hay } from '../farm';"],
  ['api/src/zoo/cage.ts', "import type { Keeper } from './keeper';"],
  ['api/src/zoo/a.test.ts', "import { rake } from '../shed/rake';"],
  ['gateway/src/page/a.ts', "import { live } from '../releases';"],
  ['cli/src/start/a.ts', "await import('@workation/demo');"],
])('allows in %s: %s', (file, code) => {
  expect(refusals(file, code)).toEqual([]);
});

test.each([
  ['areas/doors', "export { lockBooking } from '../bookings/lock-booking';"],
  ['no-restricted-syntax', 'export const lock = (trx: Db): unknown => trx;'],
  [
    'no-restricted-syntax',
    "export const lock = (db: Db): unknown => db.selectFrom('a').forUpdate();",
  ],
])("the project's own configuration applies %s to: %s", (ruleId, code) => {
  const messages = new Linter().verify(code, projectConfig, 'api/src/payments/a.ts');
  expect(messages).toMatchObject([{ ruleId }]);
});
