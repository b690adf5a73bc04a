import { createHash } from 'node:crypto';
import { type Db, Refusal, type Services } from '@workation/api/platform';
import { dayInSeoul } from '@workation/shared/rules/dates';
import type { Script } from '@workation/shared/scenarios/protocol';
import { type Theatre, createBackstage } from './backstage';
import { addQaMember } from './members';
import { runScenario } from './run-apart';
import { betweenScenarios } from './staging';

/** One staging of a scenario. A row that an older server stored has only the first two. */
export interface Prepared {
  memberId: number;
  path: string;
  preparedAt?: string;
  /** A hash of the code that made it. */
  source?: string;
}

export interface Wanted {
  remote: string;
  scenario: string;
  /** Stages it anew even if it is fresh. */
  reset: boolean;
}

const keyOf = (remote: string, scenario: string): string => `scenario ${remote} ${scenario}`;
const sourceOf = ({ code }: Script): string =>
  createHash('sha256')
    .update(code ?? '')
    .digest('hex');

async function read(db: Db, name: string): Promise<Prepared | undefined> {
  const row = await db
    .selectFrom('demoState')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return row && (JSON.parse(row.value) as Prepared);
}

/** An earlier staging, which a tab keeps for as long as it wants to watch it age. */
export const stagingOf = (db: Db, memberId: number): Promise<Prepared | undefined> =>
  read(db, `staging ${memberId}`);

/** Scenarios count from today, and no deadline in them falls within it. */
function isFresh({ clock }: Services, { preparedAt, source }: Prepared, script: Script): boolean {
  const at = new Date(preparedAt ?? 0);
  return source === sourceOf(script) && at <= clock.now() && dayInSeoul(at) === clock.today();
}

async function stage(
  theatre: Theatre,
  script: Script,
  remote: string,
  name: string,
): Promise<Prepared> {
  const { services } = theatre;
  const { db, clock } = services;
  const now = clock.now();
  const memberId = await addQaMember(services, `${name}.${remote}@example.com`);
  const { code } = script;
  const opening = { memberId, today: dayInSeoul(now) };
  const path = code
    ? await runScenario({ code, name, opening }, createBackstage(theatre, memberId, []))
    : '';

  const prepared = { memberId, path, preparedAt: now.toISOString(), source: sourceOf(script) };
  const value = JSON.stringify(prepared);
  await db
    .insertInto('demoState')
    .values([keyOf(remote, name), `staging ${memberId}`].map((key) => ({ name: key, value })))
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
  return prepared;
}

/** The scenario as it is today, staged anew if the day, the clock or its code has changed. */
export function prepareScenario(
  theatre: Theatre,
  script: Script,
  wanted: Wanted,
): Promise<Prepared> {
  const { services } = theatre;
  const { remote, scenario, reset } = wanted;
  return betweenScenarios(async () => {
    // The first time, all go in and in order, so that ids are the same on every new database.
    const any = services.db
      .selectFrom('demoState')
      .select('name')
      .where('name', 'like', keyOf(remote, '%'));
    if (!(await any.executeTakeFirst())) {
      for (const { name } of script.list) {
        // One that fails says so to whoever asks for it.
        await stage(theatre, script, remote, name).catch(() => undefined);
      }
    }
    const stored = await read(services.db, keyOf(remote, scenario));
    if (stored && !reset && isFresh(services, stored, script)) return stored;
    return stage(theatre, script, remote, scenario).catch((error: Error) => {
      throw new Refusal(
        'COMMON-0002',
        `'${scenario}' 시나리오를 만들지 못했습니다. ${error.message}`,
      );
    });
  });
}
