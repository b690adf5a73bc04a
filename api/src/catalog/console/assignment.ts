import type { Reply } from '@workation/shared/client/types';
import type { PackageInput } from '@workation/shared/contracts/catalog-console';
import { type Caller, type Db, type Services, Refusal, hook } from '../../platform';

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
