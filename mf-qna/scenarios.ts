import { ATTACHMENT_LIMITS } from '@workation/shared/rules/attachments';
import { packagesOfHost } from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

/** Each with the id of a category that the migration seeds. */
const QUESTIONS = [
  [1, '체크인을 밤 10시에 해도 될까요?'],
  [2, '세금계산서를 받을 수 있나요?'],
  [3, '오피스에 화상 회의용 부스가 있나요?'],
  [4, '프리랜서도 지원금을 받을 수 있나요?'],
  [1, '인원을 한 명 더하고 싶습니다'],
  [5, '이메일 주소를 바꾸고 싶습니다'],
  [3, '반려견과 함께 묵을 수 있나요?'],
  [2, '환불은 며칠 걸리나요?'],
  [6, '잘못 올린 문의입니다'],
  [4, '항공권 영수증은 어디에 올리나요?'],
  [3, '모니터를 두 대 빌릴 수 있나요?'],
  [3, '주차 문의'],
] as const;
const DELETED_INDEX = 8;
const ANSWERED_COUNT = 6;

const ANSWER = {
  opening: '안녕하세요. 문의해 주셔서 감사합니다.',
  answerContent: '호스트에게 확인해 보니 가능합니다.\n도착하시면 프런트에 말씀해 주세요.',
  closing: '즐거운 워케이션 되세요.',
};

const APPLICANT = { contactName: '예시 담당자', phone: '01000000000', privacy: true } as const;

async function ask(
  { member }: Stage,
  [categoryId, questionTitle]: readonly [number, string],
  fileNames: string[] = [],
): Promise<number> {
  const files = fileNames.map((name) => new File(['검수용 예시 파일입니다.\n'], name));
  const questionContent = '다음 달에 팀원들과 워케이션을 가려고 합니다.\n확인 부탁드립니다.';
  const form = { categoryId, questionTitle, questionContent };
  return (await member('POST /api/qna', { form, files })).id;
}

const answer = ({ as }: Stage, id: number): Promise<unknown> =>
  as('operator')('PUT /api/console/inquiries/{id}/answer', { params: { id }, body: ANSWER });

async function apply({ as }: Stage): Promise<void> {
  await as('anonymous')('POST /api/partner', {
    body: {
      ...APPLICANT,
      company: '가상 스테이',
      email: 'partner@example.com',
      region: '강원 양양',
      message: '객실 8개와 공유 오피스를 운영하고 있습니다.',
    },
  });
  await as('anonymous')('POST /api/business', {
    body: {
      ...APPLICANT,
      company: '가상 주식회사',
      email: 'business@example.com',
      region: '제주',
      teamSize: 12,
      message: '가을에 4박 일정으로 생각하고 있습니다.',
    },
  });
}

export default defineScenarios([
  {
    name: 'typical',
    label: '문의 12건',
    async prepare(stage) {
      for (const [index, question] of QUESTIONS.entries()) {
        const id = await ask(stage, question);
        if (index < ANSWERED_COUNT) await answer(stage, id);
        if (index === DELETED_INDEX) await stage.member('DELETE /api/qna/{id}', { params: { id } });
      }
      await apply(stage);
      return '/qna';
    },
  },
  {
    name: 'answered',
    label: '답변이 달린 문의',
    async prepare(stage) {
      const id = await ask(stage, QUESTIONS[0], ['도착 일정.txt']);
      await answer(stage, id);
      return `/qna/detail/${id}`;
    },
  },
  {
    name: 'to-host',
    label: '호스트가 받은 문의',
    role: 'host',
    async prepare(stage) {
      const [categoryId, questionTitle] = QUESTIONS[6];
      const packageId = (await packagesOfHost(stage))[0]?.id;
      const form = {
        categoryId,
        questionTitle,
        questionContent: '소형견 한 마리입니다.',
        packageId,
      };
      return `/console/inquiries/${(await stage.member('POST /api/qna', { form })).id}`;
    },
  },
  {
    name: 'attachments',
    label: '첨부파일이 가득 찬 문의',
    async prepare(stage) {
      const { maxCount } = ATTACHMENT_LIMITS;
      const names = Array.from({ length: maxCount }, (_, i) => `영수증 (${i + 1}월), 최종.txt`);
      return `/qna/detail/${await ask(stage, QUESTIONS[1], names)}`;
    },
  },
]);
