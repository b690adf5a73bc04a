import { type Router, type Services, containing } from '../../platform';
import { IS_VISIBLE } from '../ratings';
import { queryReviews, readReview, readReviewPage } from '../read-reviews';
import { hideReview, replyToReview, showReview } from './decisions';

const SEARCHED = ['packages.name', 'reviews.content'] as const;

export function consoleRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/reviews', async ({ caller, query }) => {
    const { state, q } = query;
    const isOperator = caller.role === 'OPERATOR';
    let list = queryReviews(db);
    if (!isOperator) list = list.where('packages.hostId', '=', caller.id);
    if (state === 'unanswered') list = list.where(IS_VISIBLE).where('reviews.reply', 'is', null);
    if (state === 'hidden') list = list.where('reviews.hiddenReason', 'is not', null);
    if (q) list = list.where((eb) => eb.or(SEARCHED.map((one) => eb(one, 'ilike', containing(q)))));
    const page = await readReviewPage(db, list, query);
    const content = page.content.map((review) =>
      isOperator || review.hiddenReason === null ? review : { ...review, photos: [] },
    );
    return { ...page, content };
  });

  router.handle('POST /api/console/reviews/{id}/reply', async ({ caller, params, body, once }) => {
    await once((trx) => replyToReview(services, trx, { ...params, ...body, staff: caller }));
    return readReview(db, params.id);
  });

  router.handle('POST /api/console/reviews/{id}/hide', async ({ caller, params, body, once }) => {
    await once((trx) => hideReview(services, trx, { ...params, ...body, staff: caller }));
    return readReview(db, params.id);
  });

  router.handle('POST /api/console/reviews/{id}/show', async ({ caller, params, body, once }) => {
    await once((trx) => showReview(services, trx, { ...params, ...body, staff: caller }));
    return readReview(db, params.id);
  });
}
