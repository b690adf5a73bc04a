import type { Compiler } from 'webpack';
import type WebpackDevServer from 'webpack-dev-server';
import type { App } from '../webpack/describe-app';
import { typeErrors } from '../webpack/type-check';

/** The check would take processor time from the refresh that it follows. */
const AFTER_REFRESH_MS = 400;

/** Checks types after each rebuild, and shows errors in the overlay. A refresh never waits for it. */
export function showTypeErrors(app: App, compiler: Compiler, server: WebpackDevServer): void {
  let errors: string[] = [];
  let latest = 0;
  let checking = Promise.resolve();
  const show = (): void => {
    if (errors.length > 0)
      server.sendMessage(server.webSocketServer?.clients ?? [], 'errors', errors);
  };

  async function check(build: number): Promise<void> {
    const found = build === latest ? await typeErrors(app) : [];
    if (build !== latest) return;
    errors = found;
    if (errors.length > 0) console.error(errors.join('\n'));
    show();
  }

  compiler.hooks.invalid.tap('types', () => {
    latest += 1;
    errors = [];
  });
  compiler.hooks.done.tap('types', (stats) => {
    const build = latest;
    // A syntax error is in the overlay already.
    if (stats.hasErrors()) return;
    setTimeout(() => (checking = checking.then(() => check(build))), AFTER_REFRESH_MS);
  });
  // For a page that opens later, and after the server's own greeting, which clears the overlay.
  server.webSocketServer?.implementation.on('connection', () => setImmediate(show));
}
