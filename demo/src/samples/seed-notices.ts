import type { Services } from '@workation/api/platform';

const DAY_MS = 86_400_000;

const NOTICES = [
  {
    daysAgo: 30,
    pinned: true,
    title: '이 사이트는 데모입니다',
    content:
      '이곳의 숙소, 사업자, 가격은 모두 가상의 정보입니다. 예약하거나 결제해도 실제로 돈이 오가지 않습니다.\n\n실제 개인정보나 카드 번호는 입력하지 말아 주세요.',
  },
  {
    daysAgo: 21,
    pinned: true,
    title: '예약은 이렇게 진행됩니다',
    content:
      '1. 날짜와 상품을 고르고 예약을 요청합니다. 이때부터 객실이 확보됩니다.\n2. 호스트가 24시간 안에 승인 여부를 알려 드립니다.\n3. 승인 후 24시간 안에 결제하면 예약이 확정됩니다.\n4. 내 예약 목록에서 QR 패스를 열어 현장에서 보여 주세요.\n\n체크인 당일이 먼저 끝나면 기한도 그때까지입니다.',
  },
  {
    daysAgo: 14,
    pinned: false,
    title: '공공 패키지 수수료 안내',
    content:
      '정부·지자체가 등록한 패키지에는 상품 금액의 3%가 공공 패키지 수수료로 더해집니다. 지원금 대리 신청 업무의 운영비이며, 지원금을 받지 않는 예약도 같습니다.\n\n지원금은 "정부 지원" 표시가 있는 패키지에서만 신청할 수 있고, 지원 조건과 금액은 사업마다 다릅니다. 예약 전에 패키지 화면의 예상 지원금을 확인해 주세요.',
  },
  {
    daysAgo: 9,
    pinned: false,
    title: '성수기 취소 수수료를 확인해 주세요',
    content:
      '취소 수수료는 남은 날짜, 성수기 여부, 주말 여부에 따라 달라집니다.\n\n정확한 환불 금액과 금액이 줄어드는 날짜는 결제 전과 취소 전에 화면에서 보여 드립니다.',
  },
  {
    daysAgo: 3,
    pinned: false,
    title: 'QR 패스를 사진으로 저장할 수 있습니다',
    content:
      '인터넷이 잘 닿지 않는 곳으로 떠나신다면 QR 패스 화면에서 "이미지로 저장"을 눌러 두세요. 저장한 사진으로도 체크인할 수 있습니다.\n\nQR 패스를 가진 사람은 누구나 예약 상품을 쓸 수 있으니 일행에게만 공유해 주세요.',
  },
];

export async function seedNotices({ db, clock }: Services): Promise<void> {
  const now = clock.now().getTime();
  const rows = NOTICES.map(({ daysAgo, ...notice }) => ({
    ...notice,
    publishedAt: new Date(now - daysAgo * DAY_MS),
  }));
  await db.insertInto('notices').values(rows).execute();
}
