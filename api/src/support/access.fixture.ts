import { randomUUID } from 'node:crypto';
import { createPackage } from '../catalog/packages.fixture';
import { APPLICATION, NOTICE, QUESTION, ask, pdf } from './support.fixture';

const operator = ['operator'];

const asked = ['operator', 'host'];
const anyHost = [...asked, 'otherHost'];

const packageOf = async ({ server, host }) => ({
  packageId: (await createPackage(server, { hostId: host.id })).id,
});

const onInquiry = (parts) => async (cast) => ({
  params: (await ask(cast.member, await packageOf(cast))).params,
  ...parts,
});

async function onFile(cast) {
  return {
    params: { fileId: (await ask(cast.member, await packageOf(cast), [pdf()])).filesUrl[0].id },
  };
}

const onNotice = (parts) => async (cast) => {
  const { id } = await cast.operator.ok('POST /api/console/notices', { body: NOTICE });
  return { params: { id }, ...parts };
};

async function retitleNotice({ operator }, { params }) {
  const { version } = await operator.ok('GET /api/console/notices/{id}', { params });
  await operator.ok('PUT /api/console/notices/{id}', {
    params,
    body: { ...NOTICE, title: '정정' },
  });
  return version;
}

const newCategory = () => ({ body: { categoryName: randomUUID().slice(0, 20) } });

export default {
  'GET /api/category': { allow: 'anyone' },
  'GET /api/qna': { allow: 'members' },
  'GET /api/qna/subject': {
    allow: 'members',
    arrange: async (cast) => ({ query: await packageOf(cast) }),
  },
  'POST /api/qna': { allow: 'members', arrange: () => ({ form: QUESTION }) },
  'GET /api/qna/{id}': { allow: ['member'], arrange: onInquiry() },
  'PUT /api/qna/{id}': {
    allow: ['member'],
    arrange: onInquiry({ form: QUESTION }),
    async stale({ member }, { params }) {
      const { textVersion } = await member.ok('GET /api/qna/{id}', { params });
      await member.ok('PUT /api/qna/{id}', { params, form: { ...QUESTION, categoryId: 2 } });
      return textVersion;
    },
  },
  'DELETE /api/qna/{id}': { allow: ['member'], arrange: onInquiry() },
  'GET /api/qna/file/{fileId}': { allow: ['member', ...asked], arrange: onFile },
  'GET /api/qna/file/{fileId}/info': { allow: ['member', ...asked], arrange: onFile },
  'DELETE /api/qna/file/{fileId}': { allow: ['member'], arrange: onFile },

  'GET /api/console/inquiries': { allow: anyHost },
  'GET /api/console/inquiries/{id}': { allow: asked, arrange: onInquiry() },
  'PUT /api/console/inquiries/{id}/answer': {
    allow: asked,
    arrange: onInquiry({ body: { answerContent: '됩니다.' } }),
    async stale({ member, operator }, { params }) {
      const { version } = await operator.ok('GET /api/console/inquiries/{id}', { params });
      await member.ok('PUT /api/qna/{id}', { params, form: QUESTION, files: [pdf()] });
      return version;
    },
  },
  'GET /api/console/categories': { allow: anyHost },
  'POST /api/console/categories': { allow: operator, arrange: newCategory },
  'PUT /api/console/categories/{id}': {
    allow: operator,
    async arrange(cast) {
      const all = await cast.operator.ok('POST /api/console/categories', newCategory());
      return { params: { id: all.at(-1).id }, ...newCategory() };
    },
    async stale({ operator }, { params }) {
      const { version } = (await operator.ok('GET /api/console/categories')).at(-1);
      await operator.ok('PUT /api/console/categories/{id}', { params, ...newCategory() });
      return version;
    },
  },

  'GET /api/notice': { allow: 'anyone' },
  'GET /api/notice/{id}': { allow: 'anyone', arrange: onNotice() },
  'GET /api/console/notices': { allow: operator },
  'GET /api/console/notices/{id}': { allow: operator, arrange: onNotice() },
  'POST /api/console/notices': { allow: operator, arrange: () => ({ body: NOTICE }) },
  'PUT /api/console/notices/{id}': {
    allow: operator,
    arrange: onNotice({ body: NOTICE }),
    stale: retitleNotice,
  },
  'DELETE /api/console/notices/{id}': {
    allow: operator,
    arrange: onNotice(),
    stale: retitleNotice,
  },

  'POST /api/partner': { allow: 'anyone', arrange: () => ({ body: APPLICATION }) },
  'POST /api/business': { allow: 'anyone', arrange: () => ({ body: APPLICATION }) },
  'GET /api/console/applications': { allow: operator },
  'PUT /api/console/applications/{id}': {
    allow: operator,
    async arrange(cast) {
      await cast.member.ok('POST /api/partner', { body: APPLICATION });
      const { content } = await cast.operator.ok('GET /api/console/applications');
      return { params: { id: content[0].id }, body: { status: '상담중' } };
    },
    async stale({ operator }, { params }) {
      const { content } = await operator.ok('GET /api/console/applications');
      const body = { status: '접수', memo: '통화함' };
      await operator.ok('PUT /api/console/applications/{id}', { params, body });
      return content[0].version;
    },
  },
};
