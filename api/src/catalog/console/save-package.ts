import type { ManagedPackage, PackageInput } from '@workation/shared/contracts/catalog-console';
import { type Caller, type Services, Refusal, audit } from '../../platform';
import { settlePastNights } from '../stock/past-nights';
import { auditHostChange, resolveAssignment } from './assignment';
import { lockOwnPackage } from './own-package';
import { assertReadyForSale } from './package-status';
import { readPackage } from './read-package';
import { saveContents } from './save-contents';

export function createPackage(
  services: Services,
  caller: Caller,
  input: PackageInput,
): Promise<ManagedPackage> {
  const { businesses, photos, ...fields } = input;
  const now = services.clock.now();
  return services.db.transaction().execute(async (trx) => {
    const assignment = await resolveAssignment(
      services,
      trx,
      caller,
      { hostId: caller.id, programmeCode: null },
      input,
    );
    const { id } = await trx
      .insertInto('packages')
      .values({
        ...fields,
        ...assignment,
        agency: fields.agency || null,
        createdAt: now,
        updatedAt: now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await saveContents(services, trx, id, { businesses, photos });
    await audit(services, trx, {
      actorId: caller.id,
      action: '패키지 등록',
      target: `패키지 ${id}`,
      detail: input.name,
    });
    return readPackage(trx, id);
  });
}

interface Edit {
  id: number;
  /** The version that the editor started from. */
  version: number;
  content: PackageInput;
}

export function updatePackage(
  services: Services,
  caller: Caller,
  { id, version, content }: Edit,
): Promise<ManagedPackage> {
  const { businesses, photos, ...fields } = content;
  return services.db.transaction().execute(async (trx) => {
    const saved = await lockOwnPackage(trx, caller, id);
    if (saved.version !== version) throw new Refusal('CATALOG-0001');
    const assignment = await resolveAssignment(services, trx, caller, saved, content);
    if (saved.status === 'PUBLISHED') assertReadyForSale(content);

    await settlePastNights(services, trx, id);
    await auditHostChange(services, trx, caller, saved, assignment.hostId);
    await trx
      .updateTable('packages')
      .set({
        ...fields,
        ...assignment,
        agency: fields.agency || null,
        version: version + 1,
        updatedAt: services.clock.now(),
      })
      .where('id', '=', id)
      .execute();
    await saveContents(services, trx, id, { businesses, photos });
    await audit(services, trx, {
      actorId: caller.id,
      action: '패키지 수정',
      target: `패키지 ${id}`,
      detail: content.name,
    });
    return readPackage(trx, id);
  });
}
