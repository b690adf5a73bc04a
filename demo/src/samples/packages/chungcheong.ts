import { option, room, type PackageDraft } from './draft';

export const CHUNGCHEONG: PackageDraft[] = [
  {
    name: '단양 봉우리 호수 워케이션',
    region: '충북',
    city: '단양',
    regType: 'GOVERNMENT',
    programme: 'sample-chungcheong',
    agency: '세봉우리 관광협의회',
    hashTag: '#지원금 #호수전망 #카약 #마늘정식 #기차여행',
    parking: true,
    street: '충청북도 단양군 단양읍 세봉우리길',
    position: [36.9855, 128.3655],
    cover: { landscape: 'lake', mood: 'day', scene: 'kayak' },
    directions: '단양역에서 택시로 8분 걸립니다.',
    caution: '댐 방류가 있는 날에는 수상 체험 시간이 바뀝니다.',
    office: {
      name: '강마루 오피스',
      about: '강이 크게 휘도는 자리에 있어 세 방향으로 물이 보입니다.',
      facts: { desks: 24, monitors: 12, meetingRooms: 2, hours: '08:00~21:00', wifiMbps: 200 },
      options: [option('오피스 1일권', 10_000), option('회의실 2시간', 20_000)],
    },
    accommodation: {
      name: '봉우리 산장',
      about: '석회암 절벽을 마주 보는 강변 숙소입니다.',
      options: [
        room('강변 온돌', 68_000, { capacity: 2, rooms: 10, beds: '이불 2채', sizeM2: 20 }),
        room('절벽 전망 트윈', 98_000, {
          capacity: 2,
          rooms: 6,
          beds: '싱글 침대 2개',
          sizeM2: 24,
        }),
        room('가족실', 150_000, {
          capacity: 5,
          rooms: 3,
          beds: '퀸 침대 2개, 싱글 침대 1개',
          sizeM2: 49,
        }),
      ],
    },
    restaurants: [
      {
        name: '육쪽 밥상',
        scene: 'grill',
        about: '마늘을 넣어 구운 떡갈비와 마늘 반찬을 냅니다.',
        options: [option('마늘 떡갈비', 19_000)],
      },
    ],
    activities: [
      {
        name: '절벽 아래 카약',
        scene: 'kayak',
        about: '물 위에서만 보이는 바위 절벽을 찾아갑니다.',
        options: [option('절벽 카약', 27_000)],
      },
    ],
  },
  {
    name: '청주 산성 아래 책 마을',
    region: '충북',
    city: '청주',
    regType: 'PRIVATE',
    agency: '활자공방',
    host: 'host2@example.com',
    hashTag: '#한옥 #활판인쇄 #산성길 #조용한숙소',
    street: '충청북도 청주시 상당구 활자마을길',
    position: [36.6575, 127.5375],
    cover: { landscape: 'hanok', mood: 'winter' },
    pictureCount: 2,
    directions: '오송역에서 차로 35분 걸립니다.',
    caution: '마을 가게는 20:00에 모두 문을 닫습니다.',
    office: {
      name: '활자 사랑방',
      about: '옛 인쇄소의 작업대를 책상으로 씁니다.',
      facts: { desks: 12, monitors: 0, meetingRooms: 0, hours: '09:00~21:00', wifiMbps: 100 },
      options: [option('오피스 1일권', 9_000)],
    },
    accommodation: {
      name: '성곽 아래채',
      about: '구들이 따뜻한 작은 한옥입니다.',
      options: [
        room('건넌방', 64_000, { capacity: 2, rooms: 5, beds: '이불 2채', sizeM2: 20 }),
        room('안채', 128_000, { capacity: 4, rooms: 2, beds: '이불 4채', sizeM2: 40 }),
      ],
    },
    restaurants: [],
    activities: [
      {
        name: '성곽 한 바퀴',
        scene: 'trail',
        about: '성벽 위를 따라 한 시간 반 동안 걷습니다.',
        options: [option('산성 걷기', 8_000)],
      },
    ],
  },
  {
    name: '대천 노을 해변 워크 리조트',
    region: '충남',
    city: '대천',
    regType: 'GOVERNMENT',
    programme: 'sample-chungcheong',
    agency: '서해노을 관광진흥회',
    hashTag: '#지원금 #노을 #해수욕장 #조개구이 #가족동반 #갯벌',
    parking: true,
    pets: true,
    street: '충청남도 보령시 서해노을로',
    position: [36.3125, 126.5175],
    cover: { landscape: 'beach', mood: 'sunset' },
    directions: '대천역에서 버스로 20분 걸립니다.',
    caution: '갯벌 체험 시각은 물때에 따라 날마다 다릅니다.',
    office: {
      name: '썰물 워크라운지',
      about: '어린이 놀이방이 같은 층에 있어 가족과 와도 마음 놓고 일할 수 있습니다.',
      facts: { desks: 30, monitors: 14, meetingRooms: 3, hours: '08:00~21:00', wifiMbps: 300 },
      options: [option('오피스 1일권', 11_000)],
    },
    accommodation: {
      name: '노을 리조트',
      about: '모든 객실이 서쪽 바다를 향합니다.',
      options: [
        room('선셋 더블', 82_000, { capacity: 2, rooms: 14, beds: '더블 침대 1개', sizeM2: 22 }),
        room('키즈 패밀리', 156_000, { capacity: 4, rooms: 8, beds: '퀸 침대 2개', sizeM2: 44 }),
      ],
    },
    restaurants: [
      {
        name: '조개마당',
        scene: 'seafood',
        about: '키조개와 제철 회를 한 상에 올립니다.',
        options: [option('조개 한 상', 30_000)],
      },
    ],
    activities: [
      {
        name: '갯벌 학교',
        scene: 'beach',
        about: '장화를 신고 바지락을 캡니다. 다섯 살부터 참여할 수 있습니다.',
        options: [option('갯벌 체험', 12_000)],
      },
    ],
  },
];
