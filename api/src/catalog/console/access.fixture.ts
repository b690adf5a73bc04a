import { createDraft, createOnSale, packageContent, plainPicture } from './editing.fixture';

const anyHost = ['host', 'otherHost', 'operator'];
const leadHost = ['host', 'operator'];

const onDraft = (request = {}) => ({
  allow: leadHost,
  arrange: async ({ host }) => ({ params: { id: (await createDraft(host)).id }, ...request }),
});

export default {
  'GET /api/console/packages': { allow: anyHost },
  'POST /api/console/packages': {
    allow: anyHost,
    arrange: async () => ({ body: packageContent() }),
  },
  'GET /api/console/packages/{id}': onDraft(),
  'PUT /api/console/packages/{id}': onDraft({ body: { version: 1, content: packageContent() } }),
  'DELETE /api/console/packages/{id}': onDraft(),
  'GET /api/console/packages/{id}/preview': onDraft(),
  'POST /api/console/packages/{id}/publish': onDraft(),
  'POST /api/console/packages/{id}/retire': {
    allow: leadHost,
    arrange: async ({ host }) => ({ params: { id: (await createOnSale(host)).id } }),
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
  },
};
