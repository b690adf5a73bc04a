import type { HostCommission } from '@workation/shared/contracts/settlement';
import { type RawBuilder, sql } from 'kysely';
import { notify } from '../members';
import {
  type Db,
  type Facts,
  type Page,
  type PageRequest,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  containing,
  describeChanges,
  toPage,
  versionOf,
} from '../platform';

interface Edit<Percent> {
  actorId: number;
  percent: Percent;
  version?: number;
}

const toRate = (percent: number): number => Math.round(percent * 100);
const factsOf = (rate: number | null): Facts => ({
  수수료율: rate === null ? '기본' : `${rate / 100}%`,
});

export function commissionRateOf(hostId: number): RawBuilder<number> {
  return sql`coalesce((select rate from host_commissions where member_id = ${hostId}),
    (select default_rate from settlement_terms))`;
}

function hosts(db: Db) {
  return db
    .selectFrom('members')
    .leftJoin('hostCommissions', 'memberId', 'members.id')
    .where('role', 'in', ['HOST', 'OPERATOR'])
    .where('withdrawnAt', 'is', null);
}

export async function readCommissions(
  db: Db,
  { q = '', ...paging }: PageRequest & { q?: string },
): Promise<Page<HostCommission> & { defaultPercent: number; version: number }> {
  const found = hosts(db).where((eb) =>
    eb('name', 'ilike', containing(q)).or('email', 'ilike', containing(q)),
  );
  const rows = await found
    .select(['id', 'name', 'email', 'rate'])
    .orderBy('id')
    .limit(paging.size)
    .offset(paging.page * paging.size)
    .execute();
  const { total } = await found
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const { defaultRate } = await db
    .selectFrom('settlementTerms')
    .selectAll()
    .executeTakeFirstOrThrow();
  const content = rows.map(({ rate, ...host }) => ({
    ...host,
    percent: rate === null ? null : rate / 100,
    version: versionOf(factsOf(rate)),
  }));
  const version = versionOf(factsOf(defaultRate));
  return { ...toPage(content, total, paging), defaultPercent: defaultRate / 100, version };
}

function tellHosts(services: Services, trx: Trx, ids: number[], rate: number): Promise<void> {
  const wording = {
    title: '정산 수수료율이 바뀌었습니다',
    body: `지금부터 받는 예약의 수수료는 ${rate / 100}%(부가세 별도)입니다. 이미 받은 예약은 그대로입니다.`,
    path: '/console/settlements',
  };
  const topic = 'booking';
  return notify(
    services,
    trx,
    ...ids.map((memberId) => ({ ...wording, memberId, topic }) as const),
  );
}

/** Every edit of a commission takes turns on this row. */
async function lockDefaultRate(trx: Trx): Promise<number> {
  const terms = trx.selectFrom('settlementTerms').select('defaultRate').forNoKeyUpdate();
  return (await terms.executeTakeFirstOrThrow()).defaultRate;
}

export async function setDefaultCommission(
  services: Services,
  trx: Trx,
  { actorId, percent, version }: Edit<number>,
): Promise<void> {
  const [before, rate] = [await lockDefaultRate(trx), toRate(percent)];
  assertSeen(version, { facts: factsOf(before) });
  await trx.updateTable('settlementTerms').set({ defaultRate: rate }).execute();
  const detail = describeChanges(factsOf(before), factsOf(rate));
  await audit(services, trx, { actorId, action: '수수료율 변경', target: '기본 수수료율', detail });
  if (rate === before) return;
  const following = hosts(trx).select('id').where('rate', 'is', null).where('role', '=', 'HOST');
  const ids = (await following.execute()).map(({ id }) => id);
  await tellHosts(services, trx, ids, rate);
}

export async function setHostCommission(
  services: Services,
  trx: Trx,
  { id, actorId, percent, version }: Edit<number | null> & { id: number },
): Promise<void> {
  const usual = await lockDefaultRate(trx);
  const { rate: before } = await hosts(trx)
    .select('rate')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('SETTLEMENT-0004'));
  assertSeen(version, { facts: factsOf(before) });
  const rate = percent === null ? null : toRate(percent);
  await trx.deleteFrom('hostCommissions').where('memberId', '=', id).execute();
  if (rate !== null)
    await trx.insertInto('hostCommissions').values({ memberId: id, rate }).execute();
  const detail = describeChanges(factsOf(before), factsOf(rate));
  await audit(services, trx, { actorId, action: '수수료율 변경', target: `회원 ${id}`, detail });
  if ((rate ?? usual) !== (before ?? usual)) await tellHosts(services, trx, [id], rate ?? usual);
}
