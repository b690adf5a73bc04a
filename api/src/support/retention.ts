import { inquiry } from '@workation/shared/contracts/support/inquiries';
import {
  APPLICATION_RETENTION_YEARS,
  COMPLAINT_RETENTION_YEARS,
} from '@workation/shared/rules/support';
import type { Clock, Db, Privacy, Services } from '../platform';
import { detach } from './inquiries/attachments';
import { queryInquiries, readInquiries } from './inquiries/read-inquiries';

const retainedRecord = inquiry.omit({ filesUrl: true });

function inquiriesOf(db: Db, memberId: number) {
  const query = queryInquiries(db).where('inquiries.memberId', '=', memberId);
  return readInquiries(db, query.orderBy('inquiries.id'));
}

function yearsAgo(clock: Clock, years: number): Date {
  const instant = clock.now();
  instant.setUTCFullYear(instant.getUTCFullYear() - years);
  return instant;
}

export const supportPrivacy: Privacy = {
  /** The text is a complaint record and is set aside. Attachments are erased. */
  async erase(trx, memberId, services) {
    for (const filed of await inquiriesOf(trx, memberId)) {
      await detach(services, trx, 'inquiryId', filed.id);
      if (filed.delYn === 'Y') continue;
      const record = JSON.stringify(retainedRecord.parse(filed));
      await trx
        .insertInto('retainedInquiries')
        .values({ id: filed.id, memberId, record, createdAt: new Date(filed.createdAt) })
        .execute();
    }
    await trx.deleteFrom('inquiries').where('memberId', '=', memberId).execute();
  },
  async export(db, memberId) {
    return { inquiries: inquiry.array().parse(await inquiriesOf(db, memberId)) };
  },
};

export async function purgeExpiredRecords({ db, clock }: Services): Promise<void> {
  await db
    .deleteFrom('retainedInquiries')
    .where('createdAt', '<', yearsAgo(clock, COMPLAINT_RETENTION_YEARS))
    .execute();
  await db
    .deleteFrom('applications')
    .where('createdAt', '<', yearsAgo(clock, APPLICATION_RETENTION_YEARS))
    .execute();
}
