import type { Statement, StatementLine } from '@workation/shared/contracts/settlement';
import { type SelectQueryBuilder, sql } from 'kysely';
import { notify } from '../../members';
import {
  type Caller,
  type Db,
  type Facts,
  type Page,
  type PageRequest,
  type Services,
  type Tables,
  type Trx,
  Refusal,
  containing,
  toPage,
  versionOf,
} from '../../platform';
import { maskedAccount } from '../payout-account';
import type { Line, StatementRow } from '../tables';

/** With the account that its host has registered now. */
export type HostedStatement = StatementRow & { hostName: string; hostAccount: string | null };

interface StatementFilter extends PageRequest {
  status?: StatementRow['status'];
  q?: string;
  mine?: 'true';
}

export function withHosts(
  db: Db,
): SelectQueryBuilder<Tables, 'statements' | 'members', HostedStatement> {
  return db
    .selectFrom('statements')
    .innerJoin('members', 'members.id', 'statements.hostId')
    .leftJoin('payoutAccounts', 'payoutAccounts.memberId', 'statements.hostId')
    .selectAll('statements')
    .select(['members.name as hostName', 'payoutAccounts.sealedAccount as hostAccount']);
}

export function tellHost(
  services: Services,
  trx: Trx,
  { id, hostId }: StatementRow,
  wording: { title: string; body: string },
): Promise<void> {
  const path = `/console/settlements/${id}`;
  return notify(services, trx, { ...wording, memberId: hostId, topic: 'booking', path });
}

/** A transfer file does not change them, since marking paid comes after one. */
export function factsOf(services: Services, statement: HostedStatement): Facts {
  return {
    상태: statement.status,
    '보류 사유': statement.holdReason ?? '',
    '정산 계좌': maskedAccount(services, statement.hostAccount) ?? '',
  };
}

export const toLine = (line: Line): StatementLine => ({ ...line, percent: line.rate / 100 });

async function withLines(services: Services, rows: HostedStatement[]): Promise<Statement[]> {
  const lines = await services.db
    .selectFrom('statementLines')
    .selectAll()
    .where('statementId', '=', sql<number>`any(${rows.map(({ id }) => id)})`)
    .orderBy('endDate')
    .orderBy('bookingId')
    .execute();
  return rows.map((row) => {
    const isPaid = row.status === '지급완료';
    const [filed, current] = [row.sealedAccount, row.hostAccount];
    return {
      ...row,
      lines: lines.filter(({ statementId }) => statementId === row.id).map(toLine),
      account: maskedAccount(services, isPaid ? filed : current),
      exportedAt: row.exportedAt?.toISOString() ?? null,
      exportedTo: isPaid || filed === current ? null : maskedAccount(services, filed),
      paidAt: row.paidAt?.toISOString() ?? null,
      version: versionOf(factsOf(services, row)),
    };
  });
}

/** Another host's statement is answered like a missing one. */
export async function readStatement(
  services: Services,
  caller: Caller,
  id: number,
): Promise<Statement> {
  const rows = await withHosts(services.db).where('statements.id', '=', id).execute();
  const own = rows.filter(({ hostId }) => caller.role === 'OPERATOR' || hostId === caller.id);
  const [statement] = await withLines(services, own);
  if (!statement) throw new Refusal('SETTLEMENT-0001');
  return statement;
}

export async function listStatements(
  services: Services,
  caller: Caller,
  { status, q, mine, ...paging }: StatementFilter,
): Promise<Page<Statement>> {
  let found = withHosts(services.db);
  if (mine || caller.role !== 'OPERATOR') found = found.where('hostId', '=', caller.id);
  if (status) found = found.where('statements.status', '=', status);
  if (q) found = found.where('members.name', 'ilike', containing(q));
  const rows = await found
    .orderBy('statements.id', 'desc')
    .limit(paging.size)
    .offset(paging.page * paging.size)
    .execute();
  const { total } = await found
    .clearSelect()
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return toPage(await withLines(services, rows), total, paging);
}
