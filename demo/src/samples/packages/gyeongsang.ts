import { option, room, type PackageDraft } from './draft';

export const GYEONGSANG: PackageDraft[] = [
  {
    name: '경주 달빛 한옥 워케이션',
    region: '경북',
    city: '경주',
    regType: 'GOVERNMENT',
    programme: 'sample-gyeongsang',
    agency: '달빛고도 문화재단',
    hashTag: '#지원금 #한옥 #야경 #고분산책 #다도 #한정식 #자전거 #KTX #벚꽃',
    parking: true,
    featured: true,
    street: '경상북도 경주시 달빛기와길',
    position: [35.8355, 129.2105],
    cover: { landscape: 'hanok', mood: 'spring' },
    directions: '경주역에서 버스로 25분 걸립니다.',
    caution: '목조 건물이라 초와 향을 피울 수 없습니다.',
    office: {
      name: '대청 오피스',
      about: '대청마루에 입식 책상과 모니터를 놓았습니다. 문을 열면 안마당입니다.',
      facts: { desks: 18, monitors: 12, meetingRooms: 2, hours: '08:00~21:00', wifiMbps: 300 },
      options: [option('오피스 1일권', 14_000), option('사랑채 회의실 2시간', 30_000)],
    },
    accommodation: {
      name: '달빛재',
      about: '목화솜 이불과 개별 욕실을 갖춘 한옥입니다.',
      options: [
        room('행랑방', 87_000, { capacity: 2, rooms: 8, beds: '이불 2채', sizeM2: 23 }),
        room('누마루방', 149_000, { capacity: 3, rooms: 4, beds: '이불 3채', sizeM2: 37 }),
        room('별당 독채', 260_000, { capacity: 5, rooms: 2, beds: '이불 5채', sizeM2: 62 }),
      ],
    },
    restaurants: [
      {
        name: '놋그릇 한 상',
        scene: 'dining',
        about: '열두 가지 찬을 놋그릇에 담아 냅니다.',
        options: [option('한정식', 27_000)],
      },
    ],
    activities: [
      {
        name: '고도 밤마실',
        scene: 'hanok',
        about: '청사초롱을 들고 고분과 옛 마을을 걷습니다.',
        options: [option('달빛 산책', 15_000)],
      },
    ],
  },
  {
    name: '안동 강마을 고택 머물기',
    region: '경북',
    city: '안동',
    regType: 'PRIVATE',
    agency: '솔뫼고택',
    host: 'host2@example.com',
    hashTag: '#고택 #단풍 #찜닭 #디지털디톡스',
    parking: true,
    street: '경상북도 안동시 풍천면 솔뫼고택길',
    position: [36.5405, 128.5205],
    cover: { landscape: 'hanok', mood: 'autumn' },
    directions: '안동역에서 버스로 35분 걸립니다.',
    caution: '방 사이가 창호문이라 밤에는 통화를 오피스에서 해 주세요.',
    office: {
      name: '글방 오피스',
      about: '선비가 글을 읽던 서당에 광랜을 들였습니다.',
      facts: { desks: 10, monitors: 0, meetingRooms: 1, hours: '07:00~22:00', wifiMbps: 50 },
      options: [option('오피스 1일권', 12_000)],
    },
    accommodation: {
      name: '솔뫼고택',
      about: '강이 감싸 도는 마을의 오래된 기와집입니다.',
      options: [
        room('사랑방', 95_000, { capacity: 2, rooms: 5, beds: '이불 2채', sizeM2: 24 }),
        room('안채 대청방', 180_000, { capacity: 4, rooms: 2, beds: '이불 4채', sizeM2: 46 }),
      ],
    },
    restaurants: [
      {
        name: '종부 부엌',
        scene: 'dining',
        about: '집안에 내려오는 방식대로 나물밥과 간고등어를 냅니다.',
        options: [option('종가 밥상', 20_000)],
      },
    ],
    activities: [
      {
        name: '물돌이 길',
        scene: 'trail',
        about: '마을이 한눈에 내려다보이는 절벽까지 걷습니다.',
        options: [option('강마을 걷기', 10_000)],
      },
    ],
  },
  {
    name: '통영 다도해 항구 작업실',
    region: '경남',
    city: '통영',
    regType: 'GOVERNMENT',
    programme: 'sample-gyeongsang',
    agency: '푸른뱃길 관광협회',
    hashTag: '#지원금 #다도해 #항구 #굴요리 #요트 #예술기행',
    street: '경상남도 통영시 푸른뱃길',
    position: [34.8455, 128.4255],
    cover: { landscape: 'harbour', mood: 'spring' },
    directions: '통영 터미널에서 버스로 20분 걸립니다.',
    caution: '풍랑 특보가 내리면 배가 뜨지 않습니다. 승선할 때 신분증이 필요합니다.',
    office: {
      name: '조선소 옆 오피스',
      about: '배를 짓던 건물에 들어선 넓고 밝은 사무실입니다.',
      facts: { desks: 28, monitors: 16, meetingRooms: 3, hours: '08:00~22:00', wifiMbps: 300 },
      options: [option('오피스 1일권', 11_000)],
    },
    accommodation: {
      name: '쪽빛 게스트하우스',
      about: '알록달록한 지붕 너머로 항구가 보입니다.',
      options: [
        room('언덕 더블', 72_000, { capacity: 2, rooms: 9, beds: '더블 침대 1개', sizeM2: 21 }),
        room('항구 패밀리', 138_000, { capacity: 4, rooms: 4, beds: '퀸 침대 2개', sizeM2: 41 }),
      ],
    },
    restaurants: [
      {
        name: '한 상 다찌',
        scene: 'seafood',
        about: '주인이 아침 시장에서 고른 해산물이 차례로 나옵니다.',
        options: [option('해산물 한 상', 35_000)],
      },
    ],
    activities: [
      {
        name: '섬바람 요트',
        scene: 'lighthouse',
        about: '돛을 올리고 등대섬까지 다녀옵니다.',
        options: [option('다도해 요트', 40_000)],
      },
    ],
  },
  {
    name: '거제 몽돌 바다 풀빌라 오피스',
    region: '경남',
    city: '거제',
    regType: 'PRIVATE',
    agency: '몽돌하우스',
    hashTag: '#풀빌라 #바다전망 #임원워크숍 #프라이빗',
    parking: true,
    street: '경상남도 거제시 동부면 몽돌소리길',
    position: [34.7755, 128.6365],
    cover: { landscape: 'beach', mood: 'morning', scene: 'bedroom' },
    directions: '고현 터미널에서 차로 30분 걸립니다.',
    caution: '수영장에는 안전 요원이 없습니다. 어린이는 보호자와 함께 이용해 주세요.',
    office: {
      name: '수평선 보드룸',
      about: '한 번에 한 팀만 받는 회의 전용 별채입니다.',
      facts: { desks: 12, monitors: 8, meetingRooms: 2, hours: '24시간', wifiMbps: 1000 },
      options: [option('오피스 1일권', 22_000), option('보드룸 종일', 180_000)],
    },
    accommodation: {
      name: '몽돌하우스',
      about: '파도에 몽돌 구르는 소리가 들리는 온수 풀빌라입니다.',
      options: [
        room('오션 빌라', 249_000, { capacity: 2, rooms: 4, beds: '킹 침대 1개', sizeM2: 43 }),
        room('그랜드 빌라', 420_000, { capacity: 6, rooms: 2, beds: '퀸 침대 3개', sizeM2: 88 }),
      ],
    },
    restaurants: [
      {
        name: '테라스 그릴',
        scene: 'grill',
        about: '요리사가 객실 테라스에서 직접 구워 드립니다.',
        options: [option('그릴 코스', 58_000)],
      },
    ],
    activities: [
      {
        name: '동백숲 길잡이',
        scene: 'trail',
        about: '동백 숲을 지나 바람 부는 언덕까지 걷습니다.',
        options: [option('해안 트레킹', 18_000)],
      },
    ],
  },
];
