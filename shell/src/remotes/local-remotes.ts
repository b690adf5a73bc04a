import type { Boot, LiveRemote } from '@workation/shared/release/boot';
import type { ReleaseManifest } from '@workation/shared/release/manifest';

async function localRemote(name: string, origin: string, live?: LiveRemote): Promise<LiveRemote> {
  const manifest = await fetch(`${origin}/release.json`)
    .then((response) => response.json() as Promise<ReleaseManifest>)
    // Its pages then show their error, rather than pass the live version off as the local one.
    .catch(() => live);
  const { routes = [], menus = [], extensions } = manifest ?? {};
  const entry = `${origin}/remote-entry.js`;
  return { name, version: 'local', entry, fallback: null, routes, menus, extensions };
}

/** Only the browser can reach a developer's machine, so it reads their declaration itself. */
export async function withLocalRemotes(boot: Boot): Promise<Boot> {
  const locals = await Promise.all(
    Object.entries(boot.locals ?? {})
      .filter(([name]) => name !== 'shell')
      .map(([name, origin]) =>
        localRemote(
          name,
          origin,
          boot.remotes.find((remote) => remote.name === name),
        ),
      ),
  );
  const others = boot.remotes.filter(({ name }) => !boot.locals?.[name]);
  // Under a development shell everything is local, and there is nothing to go back to.
  const noted = boot.locals?.shell ? [] : locals.map(({ name }) => [name, '(내 컴퓨터)']);
  const previews = { ...boot.previews, ...Object.fromEntries(noted) };
  return { ...boot, previews, remotes: [...others, ...locals] };
}
