import { existsSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import type { ScenarioDeclaration } from '@workation/shared/release/manifest';
import { build } from 'esbuild';
import { root } from '../../scripts/workspace.js';
import type { App } from './describe-app';

export interface Scenarios {
  /** A script that leaves the module's exports in `scenarios`. */
  code: string;
  list: ScenarioDeclaration[];
}

/** A remote's `scenarios.ts` travels with its release, so that any demo site can stage them. */
export async function bundleScenarios({ folder }: App): Promise<Scenarios | undefined> {
  const entry = path.join(folder, 'scenarios.ts');
  if (!existsSync(entry)) return undefined;
  const { outputFiles } = await build({
    entryPoints: [entry],
    ...{
      absWorkingDir: root,
      bundle: true,
      write: false,
      globalName: 'scenarios',
      charset: 'utf8',
    },
  });
  const code = outputFiles[0]?.text ?? '';
  const all = runInNewContext(`${code}; scenarios.default`) as ScenarioDeclaration[];
  return { code, list: all.map(({ name, label, role }) => ({ name, label, role })) };
}
