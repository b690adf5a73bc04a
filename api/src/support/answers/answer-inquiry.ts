import { notify } from '../../members';
import { type Caller, type Services, type Trx, Refusal, assertSeen, audit } from '../../platform';
import { lockInquiry } from '../inquiries/guards';
import { reviseInquiry } from '../inquiries/write-inquiries';

export interface Answer {
  opening: string;
  answerContent: string;
  closing: string;
  /** The version that the author of the answer was reading. */
  version?: number;
}

export async function answerInquiry(
  services: Services,
  trx: Trx,
  id: number,
  staff: Pick<Caller, 'id' | 'role'>,
  { opening, answerContent, closing, version }: Answer,
): Promise<void> {
  const inquiry = await lockInquiry(trx, id);
  if (inquiry.deletedAt) throw new Refusal('QNA-0006');
  assertSeen(version, { version: inquiry.version, code: 'QNA-0009' });

  const isFirst = inquiry.answeredAt === null;
  const answeredBy = staff.role === 'OPERATOR' ? '운영자' : '호스트';
  if (!isFirst && answeredBy === '호스트' && inquiry.answeredBy !== '호스트')
    throw new Refusal('QNA-0013');
  await reviseInquiry(trx, id, {
    opening: opening || null,
    answerContent,
    closing: closing || null,
    answeredAt: services.clock.now(),
    answeredBy,
  });
  await audit(services, trx, {
    actorId: staff.id,
    action: isFirst ? '문의 답변' : '문의 답변 수정',
    target: `문의 ${id}`,
  });
  const outcome = isFirst ? '등록' : '수정';
  await notify(services, trx, {
    memberId: inquiry.memberId,
    topic: 'answer',
    title: `1:1 문의에 답변이 ${outcome}되었습니다`,
    body: `'${inquiry.title}' 문의에 답변이 ${outcome}되었습니다.`,
    path: `/qna/detail/${id}`,
    message: isFirst ? { template: 'answered', variables: {} } : undefined,
  });
}
