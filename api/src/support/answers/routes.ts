import { type Router, type Services, containing } from '../../platform';
import { queryInquiries, readInquiry, readInquiryPage } from '../inquiries/read-inquiries';
import { answerInquiry } from './answer-inquiry';

const SEARCHED = ['inquiries.title', 'inquiries.content', 'members.name', 'members.email'] as const;

export function answerRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/inquiries', ({ query }) => {
    const { answerStatus, categoryId, q } = query;
    let queue = queryInquiries(db)
      .where('inquiries.deletedAt', 'is', null)
      .orderBy('inquiries.id', answerStatus === 'N' ? 'asc' : 'desc');
    if (answerStatus) {
      queue = queue.where('inquiries.answeredAt', answerStatus === 'N' ? 'is' : 'is not', null);
    }
    if (categoryId) queue = queue.where('inquiries.categoryId', '=', categoryId);
    if (q) {
      queue = queue.where((eb) => eb.or(SEARCHED.map((name) => eb(name, 'ilike', containing(q)))));
    }
    return readInquiryPage(db, queue, query);
  });

  router.handle('GET /api/console/inquiries/{id}', ({ params }) => readInquiry(db, params.id));

  router.handle(
    'PUT /api/console/inquiries/{id}/answer',
    async ({ caller, params, body, once }) => {
      await once((trx) => answerInquiry(services, trx, params.id, caller.id, body));
      return readInquiry(db, params.id);
    },
  );
}
