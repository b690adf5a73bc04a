import path from 'node:path';
import type { WebpackPluginInstance } from 'webpack';
import type { App } from './describe-app';
import type { Definition, LazyImport } from './read-definition';

export const rendererFile = ({ workFolder }: App): string =>
  path.join(workFolder, 'renderer/main.cjs');

/** Whether a release of this app can render on the server. */
export function hasRenderer(app: App, { routes }: Definition['declaration']): boolean {
  return app.mode === 'production' && (app.isShell || routes.some((route) => route.render));
}

/** The lazy imports behind the pages that declare `render`. */
export function renderedImports({ declaration, pageImports }: Definition): LazyImport[] {
  return declaration.routes
    .filter((route) => route.render)
    .flatMap(({ path: route, access }) => {
      if (access !== 'public') throw new Error(`${route} declares render, so it must be public.`);
      return pageImports[route] ?? [];
    });
}

/** Leaves every other lazy import out of the renderer, which would never run it. */
export function onlyImports(wanted: LazyImport[]): WebpackPluginInstance {
  return {
    apply(compiler) {
      compiler.hooks.normalModuleFactory.tap('only-imports', ({ hooks }) => {
        hooks.beforeResolve.tap('only-imports', ({ request, contextInfo, dependencies }) => {
          const isLazy = dependencies.every(({ type }) => type.startsWith('import()'));
          const isWanted = (one: LazyImport): boolean =>
            one.request === request && one.from === contextInfo.issuer;
          if (isLazy && !wanted.some(isWanted)) return false;
          if (!request.startsWith('antd/')) return undefined;
          throw new Error(
            'A page that declares render must be plain: antd writes its styles in the browser. Load that part with loadable(withAntd(…)).',
          );
        });
      });
    },
  };
}
