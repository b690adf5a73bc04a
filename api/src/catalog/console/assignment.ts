import type { Reply } from '@workation/shared/client/types';
import type { PackageInput } from '@workation/shared/contracts/catalog-console';
import {
  type Caller,
  type Db,
  type Facts,
  type Services,
  type Trx,
  Refusal,
  audit,
  describeChanges,
  hook,
} from '../../platform';
import type { PackageRow } from './own-package';

/** Who leads a package, and whose budget its bookings draw on. */
export interface Assignment {
  hostId: number;
  programmeCode: string | null;
}

export function listHosts(db: Db): Promise<Reply<'GET /api/console/package-hosts'>> {
  return db
    .selectFrom('members')
    .select(['id', 'name', 'email'])
    .where('role', 'in', ['HOST', 'OPERATOR'])
    .where('withdrawnAt', 'is', null)
    .orderBy('name')
    .execute();
}

/** Only an operator may change either part: a host could otherwise spend an agency's money. */
export async function resolveAssignment(
  services: Services,
  db: Db,
  caller: Caller,
  current: Assignment,
  input: PackageInput,
): Promise<Assignment> {
  const hostId = input.hostId ?? current.hostId;
  const { programmeCode } = input;
  const changesHost = hostId !== current.hostId;
  const changesProgramme = programmeCode !== current.programmeCode;
  if ((changesHost || changesProgramme) && caller.role !== 'OPERATOR')
    throw new Refusal('CATALOG-0006');

  if (changesHost && !(await listHosts(db)).some(({ id }) => id === hostId)) {
    throw new Refusal('COMMON-0002', '호스트 권한이 있는 회원을 골라 주세요.', { field: 'hostId' });
  }
  if (
    changesProgramme &&
    programmeCode &&
    !(await hook(services, 'isProgramme')(db, programmeCode))
  ) {
    throw new Refusal('COMMON-0002', '등록되지 않은 지원 사업입니다.', { field: 'programmeCode' });
  }
  return { hostId, programmeCode };
}

export async function auditHostChange(
  services: Services,
  trx: Trx,
  caller: Caller,
  saved: PackageRow,
  hostId: number,
): Promise<void> {
  if (hostId === saved.hostId) return;
  const factsOf = async (id: number): Promise<Facts> => {
    const host = trx.selectFrom('members').select('name').where('id', '=', id);
    return { '담당 호스트': `${(await host.executeTakeFirstOrThrow()).name} (회원 ${id})` };
  };
  await audit(services, trx, {
    actorId: caller.id,
    action: '담당 호스트 변경',
    target: `패키지 ${saved.id}`,
    detail: `${saved.name} · ${describeChanges(await factsOf(saved.hostId), await factsOf(hostId))}`,
  });
}
