import { createPackage } from '../catalog/packages.fixture';
import { OPINION, completeStay, createReview, photoFile } from './reviews.fixture';

const HIDE = 'POST /api/console/reviews/{id}/hide';
const REASON = { reason: '광고입니다.' };

const onReview =
  (body) =>
  async ({ server, member, host }) => ({
    params: (await createReview(server, { member, host })).params,
    body,
  });

async function versionSeenBy(member, { id }) {
  const { written } = await member.ok('GET /api/reviews/mine');
  return written.find((review) => review.id === id).version;
}

async function editedMeanwhile({ member }, { params }) {
  const seen = await versionSeenBy(member, params);
  await member.ok('PUT /api/reviews/{id}', { params, body: { ...OPINION, content: '고친 글' } });
  return seen;
}

export default {
  'GET /api/reviews': {
    allow: 'anyone',
    arrange: async ({ server, host }) => ({
      query: { packageId: (await createPackage(server, { hostId: host.id })).id },
    }),
  },
  'POST /api/reviews': {
    allow: ['member'],
    arrange: async ({ server, member, host }) => ({
      body: { bookingId: (await completeStay(server, { member, host })).id, ...OPINION },
    }),
  },
  'PUT /api/reviews/{id}': {
    allow: ['member'],
    arrange: onReview({ ...OPINION, rating: 2 }),
    stale: editedMeanwhile,
  },
  'DELETE /api/reviews/{id}': { allow: ['member'], arrange: onReview() },
  'GET /api/reviews/mine': { allow: 'members' },
  'GET /api/booking/{id}/review': {
    allow: ['member'],
    arrange: async ({ server, member, host }) => ({
      params: (await completeStay(server, { member, host })).params,
    }),
  },
  'POST /api/reviews/photos': {
    allow: 'members',
    async arrange({ server, actor }) {
      if (actor) await completeStay(server, { member: actor });
      return { files: [await photoFile()] };
    },
  },
  'GET /api/reviews/photos/{id}': {
    allow: 'anyone',
    arrange: async ({ server }) => ({
      params: { id: (await createReview(server, { photos: 1 })).review.photos[0].id },
    }),
  },
  'GET /api/console/reviews': { allow: ['host', 'otherHost', 'operator'] },
  'POST /api/console/reviews/{id}/reply': {
    allow: ['host', 'operator'],
    arrange: onReview({ content: '고맙습니다.' }),
    stale: editedMeanwhile,
  },
  [HIDE]: { allow: ['operator'], arrange: onReview(REASON), stale: editedMeanwhile },
  'POST /api/console/reviews/{id}/show': {
    allow: ['operator'],
    async arrange(cast) {
      const { params } = await onReview()(cast);
      await cast.operator.ok(HIDE, { params, body: REASON });
      return { params, body: {} };
    },
    async stale({ member, operator }, { params }) {
      const seen = await versionSeenBy(member, params);
      await operator.ok('POST /api/console/reviews/{id}/show', { params });
      await operator.ok(HIDE, { params, body: { reason: '연락처가 적혀 있습니다.' } });
      return seen;
    },
  },
};
