import type { Cast } from './cast';
import type { Story } from './timeline';

/** The ids of the categories that a migration seeds. */
const CATEGORY = { booking: 1, payment: 2, facilities: 3, subsidy: 4 };

interface Inquiry {
  memberId: number;
  askedAt: Date;
  /** With a package, it goes to the host. */
  place?: string;
  categoryId: number;
  questionTitle: string;
  questionContent: string;
  answer?: string;
}

async function* asked(cast: Cast, inquiry: Inquiry): Story<void> {
  const { stage, time } = cast;
  const { memberId, askedAt, place, answer, ...question } = inquiry;
  const about = place ? cast.place(place) : undefined;
  yield askedAt;
  const form = { ...question, packageId: about?.id };
  const { id } = await stage.as(memberId)('POST /api/qna', { form });
  if (!answer) return;
  yield time.minutesLater(130);
  await stage.as(about?.hostId ?? 'operator')('PUT /api/console/inquiries/{id}/answer', {
    params: { id },
    body: { opening: '안녕하세요.', answerContent: answer, closing: '즐거운 워케이션 되세요.' },
  });
}

async function* applied({ stage, time }: Cast): Story<void> {
  const contact = { phone: '01000000000', privacy: true } as const;
  yield time.at(-2, '11:40');
  await stage.as('anonymous')('POST /api/partner', {
    body: {
      ...contact,
      company: '상상 게스트하우스',
      contactName: '남가상',
      email: 'guesthouse@example.com',
      region: '경남 남해',
      message: '객실 9개와 12석 작업실을 운영합니다. 입점 조건이 궁금합니다.',
    },
  });
  yield time.minutesAgo(260);
  await stage.as('anonymous')('POST /api/business', {
    body: {
      ...contact,
      company: '본보기 테크',
      contactName: '유예시',
      email: 'people-team@example.com',
      region: '강원',
      teamSize: 18,
      message: '개발팀 18명이 4박으로 다녀올 곳을 찾고 있습니다.',
    },
  });
}

export function inquiries(cast: Cast): Story[] {
  const { time, memberId } = cast;
  const all: Inquiry[] = [
    {
      memberId,
      askedAt: time.at(-15, '10:05'),
      categoryId: CATEGORY.subsidy,
      questionTitle: '지원금은 언제 청구하나요?',
      questionContent: '예약할 때 할인되는 것인지, 다녀와서 받는 것인지 궁금합니다.',
      answer: '먼저 전액을 결제하고, 체크아웃한 날부터 7일 안에 내 지원금에서 청구하시면 됩니다.',
    },
    {
      memberId,
      askedAt: time.at(-2, '13:25'),
      place: '경주',
      categoryId: CATEGORY.facilities,
      questionTitle: '체크인 전에 오피스를 쓸 수 있나요?',
      questionContent: '도착하는 날 오후에 화상 회의가 하나 있습니다.',
      answer: '네, 아침 8시부터 쓰실 수 있습니다. 짐은 프런트에서 맡아 드립니다.',
    },
    {
      memberId: cast.guest(1),
      askedAt: time.minutesAgo(420),
      categoryId: CATEGORY.payment,
      questionTitle: '회사 이름으로 증빙을 받고 싶습니다',
      questionContent: '계좌이체로 결제했습니다. 경비 처리에 필요한 서류는 어디에서 받나요?',
    },
    {
      memberId: cast.guest(6),
      askedAt: time.minutesAgo(185),
      place: '대천',
      categoryId: CATEGORY.booking,
      questionTitle: '객실을 같은 층으로 배정받을 수 있을까요?',
      questionContent: '여덟 명이 함께 갑니다. 방 네 개가 가까우면 좋겠습니다.',
    },
    {
      memberId,
      askedAt: time.minutesAgo(30),
      place: '홍천',
      categoryId: CATEGORY.facilities,
      questionTitle: '전기차를 충전할 곳이 있나요?',
      questionContent: '숙소에 없다면 가까운 충전소를 알려 주세요.',
    },
  ];
  return [...all.map((inquiry) => asked(cast, inquiry)), applied(cast)];
}
