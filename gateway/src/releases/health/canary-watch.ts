import { type Db, type Services, type Trx, clientOf, queueMail } from '@workation/api/platform';
import { sql } from 'kysely';
import { NO_CANARY, changeChannels, readChannel, saveChannel } from '../channel';
import { type Actor, record } from '../history';
import { type ReleaseId, releaseLabel } from '../stored-release';
import { keyedHash } from './tickets';
import { type Tally, isClearlyWorse, rateOf, tally } from './verdict';

const WATCH: Actor = { memberId: null, label: '오류율 자동 감시' };
const LOOPBACK = /^(127\.|::1$|::ffff:127\.)/;

export interface Visit extends ReleaseId {
  visitor: string;
  address: string;
  failed: boolean;
}

async function tallyOf(db: Db, { name, version }: ReleaseId): Promise<Tally> {
  const byClient = await db
    .selectFrom('canaryVisits')
    .select('client')
    .select(sql<number>`count(*)`.as('visitors'))
    .select(sql<number>`count(*) filter (where failed)`.as('failed'))
    .where((eb) => eb.and({ name, version }))
    .groupBy('client')
    .execute();
  return tally(byClient);
}

const percent = (sample: Tally): string => `${Math.round(rateOf(sample) * 100)}%`;

/** Mailed whatever an operator's notification choices, like any other alarm. */
async function mailOperators(
  services: Services,
  trx: Trx,
  title: string,
  body: string,
): Promise<void> {
  const operators = await trx
    .selectFrom('members')
    .select('email')
    .where('role', '=', 'OPERATOR')
    .where('withdrawnAt', 'is', null)
    .execute();
  const { PUBLIC_URL, OPERATOR_EMAIL } = services.settings;
  const addresses = operators.flatMap(({ email }) => email ?? []);
  const mail = {
    subject: `[워케이션] ${title}`,
    text: `${body}\n\n${PUBLIC_URL}/console/releases`,
  };
  const everyone = addresses.length > 0 ? addresses : [OPERATOR_EMAIL];
  await queueMail(services, trx, ...everyone.map((to) => ({ ...mail, to })));
}

async function stopIfWorse(services: Services, canary: ReleaseId, live: string): Promise<void> {
  const ours = await tallyOf(services.db, canary);
  const theirs = await tallyOf(services.db, { name: canary.name, version: live });
  if (!isClearlyWorse(ours, theirs)) return;

  await changeChannels(services.db, async (trx) => {
    // Another report, or a person, may have been first.
    const channel = await readChannel(trx, canary.name);
    if (channel?.canary !== canary.version) return;
    await saveChannel(services, trx, { ...channel, ...NO_CANARY });
    const changes = `오류를 겪은 방문자: 카나리 ${percent(ours)}, 운영 버전 ${percent(theirs)}`;
    await record(services, trx, WATCH, { ...canary, action: 'canary-stop', changes });
    await mailOperators(
      services,
      trx,
      `${releaseLabel(canary)} 카나리를 자동으로 중단했습니다`,
      `${changes}\n모든 방문자가 다시 ${live} 버전을 받습니다. 오류가 난 코드 위치는 배포 관리에서 볼 수 있습니다.`,
    );
  });
}

/** Notes how a visitor fared while a canary runs, and stops the canary once it is clearly worse. */
export async function watchCanary(services: Services, visit: Visit): Promise<void> {
  const { name, version, visitor, address, failed } = visit;
  const channel = visitor ? await readChannel(services.db, name) : undefined;
  if (!channel?.canary || ![channel.live, channel.canary].includes(version)) return;

  const client = LOOPBACK.test(address) ? null : keyedHash(services, clientOf(address));
  await services.db
    .insertInto('canaryVisits')
    .values({ name, version, visitor, client, failed })
    .onConflict((conflict) =>
      conflict
        .columns(['name', 'version', 'visitor'])
        .doUpdateSet({ failed: sql`canary_visits.failed or excluded.failed` }),
    )
    .execute();
  if (failed && version === channel.canary) {
    await stopIfWorse(services, { name, version }, channel.live);
  }
}
