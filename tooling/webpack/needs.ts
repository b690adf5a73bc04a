import { readFileSync } from 'node:fs';
import type { ReleaseManifest, RemoteDeclaration } from '@workation/shared/release/manifest';
import type { SlotName } from '@workation/shared/slots/props';
import { sampleProps } from '@workation/shared/slots/samples';
import { openApiDocument } from '../../api/src/platform/openapi';
import { operationsOf, shapeOf } from '../../gateway/src/api-shapes/document';
import type { Chunks } from './chunk-graph';
import type { App } from './describe-app';
import { sharedVersions } from './federation';
import { readSource } from './read-source';
import { THEME_FILE, variablesIn } from './theme';

const ANY_DAY = '2027-03-08';

const sorted = (names: string[]): string[] => [...new Set(names)].sort();

function dottedNames(value: unknown, prefix: string): string[] {
  if (Array.isArray(value)) return dottedNames(value[0], `${prefix}[]`);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const name = prefix ? `${prefix}.${key}` : key;
    return [name, ...dottedNames(inner, name)];
  });
}

function propsOf(slots: string[]): Record<string, string[]> {
  const samples = sampleProps(ANY_DAY);
  return Object.fromEntries(
    sorted(slots).map((slot) => [slot, dottedNames(samples[slot as SlotName], '')]),
  );
}

/** What the gate reads: all that a build relies on outside itself, and what it offers to others. */
export function describeNeeds(
  app: App,
  { extensions = [] }: RemoteDeclaration,
  chunks: Chunks,
): Pick<ReleaseManifest, 'needs' | 'slots' | 'theme'> {
  const api = operationsOf(openApiDocument());
  const files = chunks.sourceFiles();
  const facts = files
    .filter((file) => !file.endsWith('.css'))
    .map((file) => readSource(file, readFileSync(file, 'utf8'), [...api.keys()]));
  const operations = sorted(facts.flatMap((file) => file.operations));
  const { defined, used } = variablesIn(files.filter((file) => file.endsWith('.module.css')));
  const own = [...defined, ...facts.flatMap((file) => file.variables)];
  const versions = sharedVersions(app);
  const consumed = app.isShell ? [] : chunks.consumed().sort();

  return {
    needs: {
      shared: Object.fromEntries(consumed.map((name) => [name, `^${versions[name]}`])),
      operations,
      shapes: Object.fromEntries(operations.map((name) => [name, shapeOf(api.get(name) ?? {})])),
      slots: propsOf(extensions.map(({ slot }) => slot)),
      theme: used.filter((name) => !own.includes(name) && !name.startsWith('--ant-')),
    },
    slots: propsOf(facts.flatMap((file) => file.slots)),
    theme: app.isShell ? variablesIn([THEME_FILE]).defined : undefined,
  };
}
