import type { Router, Services } from '@workation/api/platform';
import { sql } from 'kysely';
import { registryOf } from './registry';

const MAX_MESSAGE_LENGTH = 300;

/** An error's text may quote an address, and with it a pass code, a token or an e-mail. */
function withoutSecrets(message: string): string {
  return message
    .slice(0, MAX_MESSAGE_LENGTH)
    .replace(/\?\S+/g, '')
    .replace(/\d{13,}|\S+@\S+\.[a-z]+/gi, '…');
}

export function errorReportRoutes(router: Router, services: Services): void {
  router.handle('POST /api/releases/errors', async ({ body }) => {
    const id = { name: body.remote, version: body.version };
    if (!(await registryOf(services).release(id))) return { counted: false };

    const last = { lastMessage: withoutSecrets(body.message), lastAt: services.clock.now() };
    const loadFailures = Number(body.kind === 'load');
    await services.db
      .insertInto('releaseErrors')
      .values({ ...id, ...last, loadFailures, crashes: 1 - loadFailures })
      .onConflict((conflict) =>
        conflict.columns(['name', 'version']).doUpdateSet({
          ...last,
          loadFailures: sql`release_errors.load_failures + excluded.load_failures`,
          crashes: sql`release_errors.crashes + excluded.crashes`,
        }),
      )
      .execute();
    return { counted: true };
  });
}
