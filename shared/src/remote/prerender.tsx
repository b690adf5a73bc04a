import { HostProvider } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import type { MenuEntry } from '../release/manifest';
import { sampleSite } from './sample-site';
import type { RemoteRoutes } from './define-routes';

interface Surroundings {
  path: string;
  demo?: boolean;
  menus?: MenuEntry[];
  isAnonymous?: boolean;
}

/** Renders real components to HTML, at build time. */
export function prerenderScreen(
  screen: ReactNode,
  { path, demo = false, menus = [], isAnonymous = true }: Surroundings,
): string {
  return renderToStaticMarkup(
    <StaticRouter location={path}>
      <HostProvider
        site={{ ...sampleSite, demo }}
        menus={menus}
        initialUser={isAnonymous ? null : undefined}
      >
        {screen}
      </HostProvider>
    </StaticRouter>,
  );
}

export async function prerenderRoute(routes: RemoteRoutes, path: string): Promise<string> {
  await routes.preload(path);
  return prerenderScreen(<routes.Routes />, { path });
}
