import { execFile } from 'node:child_process';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';
import type { App } from './describe-app';
import { writeIfChanged } from './write-if-changed';

const TSC = path.join(root, 'node_modules/typescript-native/bin/tsc');

/** The type errors in one app's source and what it imports. Other teams' do not concern it. */
export function typeErrors({ folder, workFolder }: App): Promise<string[]> {
  const include = [`${folder}/src`, `${folder}/scenarios.ts`, `${root}/assets.d.ts`];
  const project = writeIfChanged(
    path.join(workFolder, 'tsconfig.json'),
    JSON.stringify({
      extends: path.join(root, 'tsconfig.json'),
      compilerOptions: { noEmit: true, incremental: true, tsBuildInfoFile: 'types.tsbuildinfo' },
      include,
    }),
  );
  return new Promise((resolve) => {
    const args = [TSC, '--project', project, '--pretty', 'false'];
    execFile(process.execPath, args, { cwd: root }, (failure, report) =>
      resolve(failure ? (report.trim() || failure.message).split(/\n(?=\S)/) : []),
    );
  });
}
