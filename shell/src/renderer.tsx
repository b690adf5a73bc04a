/** The shell on the server: it lends its modules to a remote's renderer, and draws the site around it. */
import * as host from '@workation/shared/host';
import type { Boot } from '@workation/shared/release/boot';
import type { Draw, ShellRenderer } from '@workation/shared/release/rendering';
import type { RemoteRoutes } from '@workation/shared/remote/define-routes';
import { StaticRouter } from '@workation/shared/remote/static-router';
import React from 'react';
import ReactDOM from 'react-dom';
import { renderToString } from 'react-dom/server.edge';
import { App } from './app';
import type { LoadState } from './remotes/remote-loader';
import { type SiteParts, ownersOf, siteParts } from './remotes/site-parts';

export const modules: ShellRenderer['modules'] = {
  react: React,
  'react-dom': ReactDOM,
  '@workation/shared/host': host,
};

export function drawing(partsOf: (boot: Boot) => SiteParts): Draw {
  return ({ address, boot }, routes, props) => {
    const parts = partsOf(boot);
    const loaded: LoadState = { status: 'ready', version: '', routes: routes as RemoteRoutes };
    for (const { loader } of parts.routes) loader.getState = () => loaded;
    return renderToString(
      <StaticRouter location={address}>
        <App boot={boot} parts={parts} user={undefined} pageProps={props} />
      </StaticRouter>,
    );
  };
}

/** No extension is loaded here, so each slot holds the room that it keeps. */
export const draw = drawing((boot) => siteParts(ownersOf(boot), () => [[], () => undefined]));
