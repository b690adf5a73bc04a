export const QUESTION = { categoryId: 1, questionTitle: '주차 문의', questionContent: '됩니까?' };

export const APPLICATION = {
  company: '가상 스테이',
  contactName: '예시 담당자',
  email: 'partner@example.com',
  phone: '010-1234-5678',
  message: '입점하고 싶습니다.',
  privacy: true,
};

export const NOTICE = { title: '점검 안내', content: '새벽에 점검합니다.' };

export const pdf = (name = '영수증.pdf', content = '%PDF-1.7') => new File([content], name);

/** Files an inquiry; `params` addresses it. */
export async function ask(member, form = {}, files = []) {
  const inquiry = await member.ok('POST /api/qna', { form: { ...QUESTION, ...form }, files });
  return { ...inquiry, params: { id: inquiry.id } };
}

export function answer(operator, { params }, body = { answerContent: '됩니다.' }) {
  return operator.call('PUT /api/console/inquiries/{id}/answer', { params, body });
}
