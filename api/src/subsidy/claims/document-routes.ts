import { MAX_DOCUMENTS_EACH, OTHER_KIND, RECEIPT_KIND } from '@workation/shared/rules/subsidy/rule';
import {
  type Db,
  type Router,
  type Services,
  type Trx,
  Refusal,
  assertAttachmentTypes,
  audit,
  sendStoredFile,
} from '../../platform';
import { agencyOf } from '../programmes/agency';
import { type Seat, ownSeat } from '../teams/access';
import { claimsOf } from './claim-records';
import { mayEditDocuments } from './evidence';

/** A document, its owner, and the officer's agency that may open it once it has been claimed on. */
async function findDocument(db: Db, id: number) {
  const document = await db
    .selectFrom('subsidyDocuments as document')
    .innerJoin('subsidyPeople as person', 'person.id', 'document.personId')
    .leftJoin('subsidyClaims as claim', 'claim.personId', 'person.id')
    .leftJoin('subsidyProgrammes as programme', 'programme.code', 'claim.programmeCode')
    .selectAll('document')
    .select(['person.memberId', 'claim.id as claimId', 'programme.agency'])
    .where('document.id', '=', id)
    .executeTakeFirst();
  if (!document) throw new Refusal('COMMON-0004');
  return document;
}

export function documentRoutes(router: Router, services: Services): void {
  const { db, clock, files } = services;

  async function editableSeat(trx: Trx, personId: number, memberId: number): Promise<Seat> {
    const seat = await ownSeat(trx, personId, memberId);
    const claim = (await claimsOf(trx, [seat.person])).get(personId);
    if (!mayEditDocuments(seat.grant, claim, clock.today())) throw new Refusal('SUBSIDY-0044');
    return seat;
  }

  router.handle('POST /api/subsidy/participations/{id}/documents', async (call) => {
    const { caller, params, form, uploads, once } = call;
    await assertAttachmentTypes(files, uploads);
    await once(async (trx) => {
      const { grant, person } = await editableSeat(trx, params.id, caller.id);
      if (uploads.length === 0) throw new Refusal('COMMON-0002', '올릴 파일을 선택해 주세요.');
      if (![...grant.rule.documents, RECEIPT_KIND, OTHER_KIND].includes(form.kind)) {
        throw new Refusal('COMMON-0002', '이 사업에서 받지 않는 서류 종류입니다.');
      }
      const held = await trx
        .selectFrom('subsidyDocuments')
        .select('id')
        .where('personId', '=', person.id)
        .execute();
      if (held.length + uploads.length > MAX_DOCUMENTS_EACH) {
        throw new Refusal('FILE-0002', `서류는 모두 ${MAX_DOCUMENTS_EACH}개까지 올릴 수 있습니다.`);
      }
      await trx
        .insertInto('subsidyDocuments')
        .values(
          uploads.map(({ key, name, size }) => ({
            key,
            name,
            size,
            personId: person.id,
            kind: form.kind,
          })),
        )
        .execute();
    });
    return { message: '서류를 올렸습니다.' };
  });

  router.handle('GET /api/subsidy/documents/{id}', async ({ caller, params, reply }) => {
    const document = await findDocument(db, params.id);
    if (document.memberId !== caller.id) {
      const isReviewer =
        caller.role === 'OFFICER' && document.agency === (await agencyOf(db, caller.id));
      if (!isReviewer) throw new Refusal('COMMON-0004');
      const target = `지원금 청구 ${document.claimId}`;
      await audit(services, db, {
        actorId: caller.id,
        action: '청구 서류 열람',
        target,
        detail: document.kind,
      });
    }
    return sendStoredFile(reply, files, document);
  });

  router.handle('DELETE /api/subsidy/documents/{id}', async ({ caller, params, once }) => {
    const removed = await once(async (trx) => {
      const { id, personId, key } = await findDocument(trx, params.id);
      await editableSeat(trx, personId, caller.id);
      await trx.deleteFrom('subsidyDocuments').where('id', '=', id).execute();
      return key;
    });
    await files.delete(removed);
    return { message: '서류를 삭제했습니다.' };
  });
}
