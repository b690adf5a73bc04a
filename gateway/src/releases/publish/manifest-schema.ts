import { releaseName } from '@workation/shared/contracts/releases';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import semver from 'semver';
import { z } from 'zod';
import { MANIFEST_FILE } from '../../builds';
import { refusal } from '../refuse';

const texts = z.array(z.string());
const sitePath = z
  .string()
  .regex(/^\/(?![/\\])/)
  .max(200);

// Roles, menu slots and fields that this server has not heard of may come from a newer build.
const access = z.union([z.enum(['public', 'member']), texts]);

const route = z.looseObject({
  path: sitePath.regex(/^(\/|(\/:?[\w.~-]+)*(\/\*)?)$/),
  access,
  title: z.string(),
  render: z.boolean().optional(),
  prerender: z.boolean().optional(),
  offline: z.boolean().optional(),
  data: z.array(sitePath).optional(),
  preview: z
    .looseObject({
      title: z.string(),
      picture: z.string().optional(),
      description: z.string().optional(),
    })
    .optional(),
});

const menu = z.looseObject({
  slot: z.string(),
  label: z.string(),
  path: sitePath,
  order: z.number(),
  group: z.string().optional(),
  access: access.optional(),
});

const range = z.string().refine((text) => semver.validRange(text) !== null);

const props = z.record(z.string(), texts);
const filesByPlace = z.record(z.string(), z.looseObject({ files: texts, shared: texts }));

const scenario = z.looseObject({
  name: z.string().regex(/^[a-z0-9-]{1,40}$/),
  label: z.string(),
  role: z.string().optional(),
});

const manifest = z.looseObject({
  name: releaseName,
  build: z.string().regex(/^[\w-]+$/),
  entry: z.string(),
  routes: z.array(route).max(500),
  menus: z.array(menu).max(500),
  files: texts,
  routeFiles: filesByPlace,
  screens: z.record(z.string(), z.string()),
  needs: z.looseObject({
    shared: z.record(z.string(), range),
    operations: texts,
    shapes: z.record(z.string(), z.looseObject({})).optional(),
    slots: props.optional(),
    theme: texts.optional(),
  }),
  commit: z.string().max(64).optional(),
  lightEntry: z.string().optional(),
  renderer: z.string().optional(),
  runtime: z.string().optional(),
  extensions: z
    .array(z.looseObject({ slot: z.string(), order: z.number() }))
    .max(100)
    .optional(),
  extensionFiles: filesByPlace.optional(),
  slots: props.optional(),
  theme: texts.optional(),
  scenarios: z.array(scenario).max(100).optional(),
  provides: z.record(z.string(), z.looseObject({ version: z.string(), files: texts })),
});

export function parseManifest(json: unknown): ReleaseManifest {
  const result = manifest.safeParse(json);
  if (result.success) return result.data as ReleaseManifest;
  const field = result.error.issues[0]?.path.join('.') || 'JSON';
  throw refusal(
    'RELEASE-0004',
    `${MANIFEST_FILE}의 ${field} 항목이 없거나 올바르지 않습니다. 다시 빌드해 주세요.`,
    `${MANIFEST_FILE} lacks a valid ${field}: build again.`,
  );
}

/** Every file that the page or its rendering will ask for on this manifest's word. */
export function namedFiles(manifest: ReleaseManifest): string[] {
  const { entry, lightEntry = entry, files, routeFiles, extensionFiles = {}, provides } = manifest;
  const groups = [routeFiles, extensionFiles, provides].flatMap(Object.values<{ files: string[] }>);
  return [
    entry,
    lightEntry,
    manifest.renderer ?? entry,
    ...files,
    ...groups.flatMap((group) => group.files),
  ];
}
