import type { PaidItem } from '@workation/shared/contracts/bank-fields';
import { formatDay } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import type { StatementStatus } from '@workation/shared/rules/settlement';
import type { Updateable } from 'kysely';
import type { Transfer } from '../../payments';
import {
  type Services,
  type Tables,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { maskedAccount, openAccount } from '../payout-account';
import { type HostedStatement, factsOf, tellHost, withHosts } from './statement-record';

interface Decision extends PaidItem {
  actorId: number;
}

/** Locks them in the order of their ids, and refuses unless every one has this status. */
async function lockStatements(
  trx: Trx,
  ids: number[],
  status: StatementStatus,
): Promise<HostedStatement[]> {
  const statements = await withHosts(trx)
    .where('statements.id', 'in', ids)
    .orderBy('statements.id')
    .forNoKeyUpdate('statements')
    .execute();
  if (statements.length < new Set(ids).size) throw new Refusal('SETTLEMENT-0001');
  const other = statements.find((statement) => statement.status !== status);
  if (!other) return statements;
  const message = `정산서 ${other.id}번이 지금은 '${other.status}' 상태라 처리하지 않았습니다. 목록을 다시 확인해 주세요.`;
  throw new Refusal('SETTLEMENT-0002', message, { status: other.status });
}

function accountOf({ id, hostName, hostAccount }: HostedStatement): string {
  if (hostAccount) return hostAccount;
  const message = `${hostName} 님이 정산 계좌를 등록하지 않아 정산서 ${id}번은 지급할 수 없습니다.`;
  throw new Refusal('SETTLEMENT-0003', message);
}

async function move(
  services: Services,
  trx: Trx,
  statement: HostedStatement,
  { actorId, version, action }: Omit<Decision, 'id'> & { action: string },
  change: Updateable<Tables['statements']>,
): Promise<void> {
  const facts = factsOf(services, statement);
  assertSeen(version, { facts });
  await trx.updateTable('statements').set(change).where('id', '=', statement.id).execute();
  const changes = describeChanges(facts, factsOf(services, { ...statement, ...change }));
  const detail = `${formatWon(statement.payable)} · ${changes}`;
  await audit(services, trx, { actorId, action, target: `정산서 ${statement.id}`, detail });
}

export async function holdStatement(
  services: Services,
  trx: Trx,
  { id, reason, actorId }: Decision & { reason: string },
): Promise<void> {
  for (const statement of await lockStatements(trx, [id], '지급대기')) {
    const change = { status: '보류', holdReason: reason } as const;
    await move(services, trx, statement, { actorId, action: '정산 보류' }, change);
    await tellHost(services, trx, statement, {
      title: `${formatDay(statement.week)} 정산서의 지급이 보류되었습니다`,
      body: `사유: ${reason}`,
    });
  }
}

export async function releaseStatement(
  services: Services,
  trx: Trx,
  { id, ...decision }: Decision,
): Promise<void> {
  for (const statement of await lockStatements(trx, [id], '보류')) {
    const change = { status: '지급대기', holdReason: null } as const;
    await move(services, trx, statement, { ...decision, action: '정산 보류 해제' }, change);
    await tellHost(services, trx, statement, {
      title: `${formatDay(statement.week)} 정산서의 보류가 풀렸습니다`,
      body: `${formatWon(statement.payable)}을 곧 지급합니다.`,
    });
  }
}

/** Each statement remembers the account that it was filed with, since that is where the money goes. */
export async function fileTransfers(
  services: Services,
  trx: Trx,
  actorId: number,
  ids: number[],
): Promise<Transfer[]> {
  const transfers: Transfer[] = [];
  for (const statement of await lockStatements(trx, ids, '지급대기')) {
    const { id, payable: amount } = statement;
    const sealedAccount = accountOf(statement);
    await trx
      .updateTable('statements')
      .set({ sealedAccount, exportedAt: services.clock.now() })
      .where('id', '=', id)
      .execute();
    const entry = { actorId, action: '이체 파일 내려받기', target: `정산서 ${id}` };
    await audit(services, trx, { ...entry, detail: formatWon(amount) });
    const { bankCode: bank, ...account } = openAccount(services, sealedAccount);
    transfers.push({ ...account, bank, amount, theirNote: '워케이션정산', ourNote: `정산${id}` });
  }
  return transfers;
}

export async function markPaid(
  services: Services,
  trx: Trx,
  actorId: number,
  items: PaidItem[],
): Promise<void> {
  const versions = new Map(items.map(({ id, version }) => [id, version]));
  for (const statement of await lockStatements(trx, [...versions.keys()], '지급대기')) {
    const sealedAccount = statement.sealedAccount ?? accountOf(statement);
    const decision = { actorId, version: versions.get(statement.id), action: '정산 지급' };
    const change = { status: '지급완료', sealedAccount, paidAt: services.clock.now() } as const;
    await move(services, trx, statement, decision, change);
    await tellHost(services, trx, statement, {
      title: `${formatDay(statement.week)} 정산금을 지급했습니다`,
      body: `${formatWon(statement.payable)}을 ${maskedAccount(services, sealedAccount)} 계좌로 보냈습니다.`,
    });
  }
}
