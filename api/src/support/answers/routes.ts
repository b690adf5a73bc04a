import type { StaffInquiry } from '@workation/shared/contracts/support/answers';
import {
  type Caller,
  type Db,
  type Router,
  type Services,
  Refusal,
  containing,
} from '../../platform';
import { queryInquiries, readInquiry, readInquiryPage } from '../inquiries/read-inquiries';
import { isInQueueOf } from '../inquiries/subject';
import { answerInquiry } from './answer-inquiry';

const SEARCHED = ['inquiries.title', 'inquiries.content', 'members.name'] as const;

/** To ask a host something is not to give them one's address. */
const asSeenBy = ({ role }: Caller, inquiry: StaffInquiry): StaffInquiry =>
  role === 'OPERATOR' ? inquiry : { ...inquiry, memberEmail: null };

/** Another host's inquiry is answered like a missing one. */
async function assertInQueue(db: Db, caller: Caller, id: number): Promise<void> {
  await db
    .selectFrom('inquiries')
    .select('id')
    .where('id', '=', id)
    .where(isInQueueOf(caller))
    .executeTakeFirstOrThrow(() => new Refusal('QNA-0007'));
}

export function answerRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/inquiries', async ({ caller, query }) => {
    const { answerStatus, categoryId, q } = query;
    let queue = queryInquiries(db)
      .where(isInQueueOf(caller))
      .where('inquiries.deletedAt', 'is', null)
      .orderBy('inquiries.id', answerStatus === 'N' ? 'asc' : 'desc');
    if (answerStatus) {
      queue = queue.where('inquiries.answeredAt', answerStatus === 'N' ? 'is' : 'is not', null);
    }
    if (categoryId) queue = queue.where('inquiries.categoryId', '=', categoryId);
    if (q) {
      const searched =
        caller.role === 'OPERATOR' ? [...SEARCHED, 'members.email' as const] : SEARCHED;
      queue = queue.where((eb) => eb.or(searched.map((name) => eb(name, 'ilike', containing(q)))));
    }
    const page = await readInquiryPage(db, queue, query);
    return { ...page, content: page.content.map((inquiry) => asSeenBy(caller, inquiry)) };
  });

  router.handle('GET /api/console/inquiries/{id}', async ({ caller, params }) => {
    await assertInQueue(db, caller, params.id);
    return asSeenBy(caller, await readInquiry(db, params.id));
  });

  router.handle(
    'PUT /api/console/inquiries/{id}/answer',
    async ({ caller, params, body, once }) => {
      await assertInQueue(db, caller, params.id);
      await once((trx) => answerInquiry(services, trx, params.id, caller, body));
      return asSeenBy(caller, await readInquiry(db, params.id));
    },
  );
}
