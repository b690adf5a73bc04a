import type { Services } from '@workation/api/platform';
import { type Release, readServedFile } from '../releases';
import type { OwnedRoute } from './route-match';

const MAX_REMEMBERED = 200;

export type FirstStyles = (
  shell: Release,
  route: OwnedRoute | undefined,
) => Promise<Map<string, string>>;

/** Makes a stylesheet safe inside the page, where its relative addresses would point elsewhere. */
function forInlining(css: string, base: string): string {
  return css.replace(/url\((["']?)(?![a-z]+:|[/#"'])/g, `url($1${base}`).replaceAll('</', '<\\/');
}

/** Reads the stylesheets of the first screen, which go inside the page. */
export function createFirstStyles(services: Services): FirstStyles {
  const remembered = new Map<string, string>();

  async function read(release: Release, file: string): Promise<string | null> {
    const { base } = release;
    const known = remembered.get(base + file);
    if (known !== undefined) return known;
    const stored = await readServedFile(services, release, file);
    if (stored === null) return null;
    const css = forInlining(stored, base);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(base + file, css);
    return css;
  }

  return async (shell, route) => {
    const owners: [Release, string[]][] = [[shell, shell.manifest.files]];
    if (route?.render || route?.prerender) {
      const { files, routeFiles } = route.owner.manifest;
      owners.push([route.owner, [...files, ...(routeFiles[route.path]?.files ?? [])]]);
    }
    const styles = new Map<string, string>();
    for (const [owner, files] of owners) {
      for (const file of files.filter((name) => name.endsWith('.css'))) {
        // One that cannot be read is left to the browser, which reports it against its release.
        const css = await read(owner, file).catch(() => null);
        if (css !== null) styles.set(owner.base + file, css);
      }
    }
    return styles;
  };
}
