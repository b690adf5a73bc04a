import type {
  ManagedPackage,
  PackageInput,
  PackageReceipt,
} from '@workation/shared/contracts/catalog-console';
import {
  type Caller,
  type Services,
  type Trx,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { settlePastNights } from '../stock/past-nights';
import { auditHostChange, resolveAssignment } from './assignment';
import { newRowIds } from './new-row-ids';
import { lockOwnPackage } from './own-package';
import { packageFacts } from './package-facts';
import { assertReadyForSale } from './package-status';
import { readPackage } from './read-package';
import { saveContents } from './save-contents';

function receiptFor(sent: PackageInput, { id, version, content }: ManagedPackage): PackageReceipt {
  return { id, version, rowIds: newRowIds(sent, content) };
}

export async function createPackage(
  services: Services,
  trx: Trx,
  caller: Caller,
  input: PackageInput,
): Promise<PackageReceipt> {
  const { businesses, photos, ...fields } = input;
  const now = services.clock.now();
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
  return receiptFor(input, await readPackage(trx, id));
}

interface Edit {
  id: number;
  /** The version that the editor started from. */
  version: number;
  content: PackageInput;
}

export async function updatePackage(
  services: Services,
  trx: Trx,
  caller: Caller,
  { id, version, content }: Edit,
): Promise<PackageReceipt> {
  const { businesses, photos, ...fields } = content;
  const saved = await lockOwnPackage(trx, caller, id);
  assertSeen(version, { version: saved.version, code: 'CATALOG-0001' });
  const assignment = await resolveAssignment(services, trx, caller, saved, content);
  if (saved.status === 'PUBLISHED') assertReadyForSale(content);

  await settlePastNights(services, trx, id);
  await auditHostChange(services, trx, caller, saved, assignment.hostId);
  if (assignment.hostId !== saved.hostId) {
    await services.events.emit(trx, 'package.handedOver', { packageId: id });
  }
  const before = packageFacts((await readPackage(trx, id)).content);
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
  const after = await readPackage(trx, id);
  await audit(services, trx, {
    actorId: caller.id,
    action: '패키지 수정',
    target: `패키지 ${id}`,
    detail: describeChanges(before, packageFacts(after.content)),
  });
  return receiptFor(content, after);
}
