import { build } from 'esbuild';
import { serverBundle } from './server-bundle';

const DEMO_ENTRY = 'demo/src/index.ts';

test('the demo lies only in files that the command loads by asking for the demo', async () => {
  const { outputs } = (await build({ ...serverBundle, metafile: true, write: false })).metafile;
  const loaded = new Set(['cli/dist/main.js']);
  for (const file of loaded) {
    for (const { path, kind, external } of outputs[file].imports) {
      const isAskedFor = kind === 'dynamic-import' && outputs[path]?.entryPoint === DEMO_ENTRY;
      if (!external && !isAskedFor) loaded.add(path);
    }
  }
  const sourcesOf = (files) => files.flatMap((file) => Object.keys(outputs[file].inputs));
  const isDemo = (source) => source.startsWith('demo/');

  expect(sourcesOf([...loaded])).toContain('api/src/bookings/request/request-booking.ts');
  expect(sourcesOf([...loaded]).filter(isDemo)).toEqual([]);
  expect(sourcesOf(Object.keys(outputs))).toContain('demo/src/samples/seed.ts');
});
