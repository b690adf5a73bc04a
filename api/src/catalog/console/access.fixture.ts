import { setRates } from '../packages.fixture';
import { createDraft, createOnSale, edit, packageContent, plainPicture } from './editing.fixture';

const anyHost = ['host', 'otherHost', 'operator'];
const leadHost = ['host', 'operator'];

const onDraft = (request = {}) => ({
  allow: leadHost,
  arrange: async ({ host }) => ({ params: { id: (await createDraft(host)).id }, ...request }),
});

async function editBehindTheirBack({ operator }, { params }) {
  const seen = await operator.ok('GET /api/console/packages/{id}', { params });
  await edit(operator, seen, (content) => (content.name = '동료가 고친 이름'));
  return seen.version;
}

const onRates = (body) => ({
  allow: leadHost,
  arrange: async ({ host }) => ({
    params: { id: (await createDraft(host)).content.businesses[0].options[0].id },
    body,
  }),
  async stale({ host, operator }, { params }) {
    const [{ id }] = (await host.ok('GET /api/console/packages')).content;
    const month = { params: { id }, query: { month: '2027-03' } };
    const { rooms } = await host.ok('GET /api/console/packages/{id}/stock', month);
    await setRates(operator, params, { from: '2027-04-01', to: '2027-04-01', minNights: 2 });
    return rooms[0].ratesVersion;
  },
});

async function block({ host }) {
  const [{ id: optionId }] = (await createDraft(host)).content.businesses[0].options;
  return {
    body: {
      optionId,
      startDate: '2027-04-01',
      endDate: '2027-04-03',
      quantity: 1,
      name: '전화 예약',
    },
  };
}

export default {
  'POST /api/console/blocks': { allow: leadHost, arrange: block },
  'DELETE /api/console/blocks/{id}': {
    allow: leadHost,
    arrange: async (cast) => ({
      params: await cast.host.ok('POST /api/console/blocks', await block(cast)),
    }),
    stale: 'A block never changes, and one that has gone is not found',
  },
  'PUT /api/console/options/{id}/rates': onRates({
    from: '2027-04-01',
    to: '2027-04-02',
    price: 150_000,
  }),
  'PUT /api/console/options/{id}/weekend-price': onRates({ price: 150_000 }),
  'GET /api/console/packages': { allow: anyHost },
  'POST /api/console/packages': {
    allow: anyHost,
    arrange: async () => ({ body: packageContent() }),
  },
  'GET /api/console/packages/{id}': onDraft(),
  'PUT /api/console/packages/{id}': {
    ...onDraft({ body: { version: 1, content: packageContent() } }),
    stale: editBehindTheirBack,
  },
  'DELETE /api/console/packages/{id}': { ...onDraft(), stale: editBehindTheirBack },
  'GET /api/console/packages/{id}/preview': onDraft(),
  'POST /api/console/packages/{id}/publish': { ...onDraft(), stale: editBehindTheirBack },
  'POST /api/console/packages/{id}/retire': {
    allow: leadHost,
    arrange: async ({ host }) => ({ params: { id: (await createOnSale(host)).id } }),
    stale: 'Stopping sales overwrites nothing, and must not wait on an edit',
  },
  'PUT /api/console/packages/{id}/featured': {
    allow: ['operator'],
    arrange: async ({ host }) => ({
      params: { id: (await createOnSale(host)).id },
      body: { featured: true },
    }),
    stale: 'It names its outcome, and overwrites no content',
  },
  'GET /api/console/package-hosts': { allow: ['operator'] },
  'POST /api/console/photos': {
    allow: anyHost,
    arrange: async () => ({
      files: [new File([await plainPicture(60, 40).png().toBuffer()], '방.png')],
    }),
  },
  'GET /api/console/packages/{id}/stock': onDraft({ query: { month: '2027-03' } }),
  'PUT /api/console/options/{id}/stock': {
    allow: leadHost,
    arrange: async ({ host }) => ({
      params: { id: (await createDraft(host)).content.businesses[0].options[0].id },
      body: { from: '2027-04-01', to: '2027-04-02', quantity: 1 },
    }),
    async stale({ host, operator }, { params, body }) {
      const [{ id }] = (await host.ok('GET /api/console/packages')).content;
      const month = { params: { id }, query: { month: '2027-03' } };
      const { rooms } = await host.ok('GET /api/console/packages/{id}/stock', month);
      await operator.ok('PUT /api/console/options/{id}/stock', {
        params,
        body: { ...body, quantity: 0 },
      });
      return rooms[0].version;
    },
  },
};
