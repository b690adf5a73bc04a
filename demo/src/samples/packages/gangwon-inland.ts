import { option, room, type PackageDraft } from './draft';

export const GANGWON_INLAND: PackageDraft[] = [
  {
    name: '평창 전나무숲 몰입 캐빈',
    region: '강원',
    city: '평창',
    regType: 'GOVERNMENT',
    programme: 'sample-gangwon',
    agency: '고원숲 산림휴양재단',
    hashTag: '#지원금 #숲속오두막 #집중근무 #별보기 #한우 #독채',
    parking: true,
    pets: true,
    street: '강원특별자치도 평창군 진부면 전나무고요길',
    position: [37.6905, 128.5905],
    cover: { landscape: 'forest', mood: 'morning' },
    directions: '진부역에서 차로 15분 걸립니다. 전날까지 말씀하시면 역으로 마중을 나갑니다.',
    caution: '산불 예방을 위해 정해진 화로 밖에서는 불을 피울 수 없습니다.',
    office: {
      name: '나이테 라이브러리',
      about: '대화 없이 일하는 열람실과 회의동을 따로 두었습니다. 들리는 것은 새소리뿐입니다.',
      facts: { desks: 20, monitors: 16, meetingRooms: 2, hours: '24시간', wifiMbps: 300 },
      options: [option('오피스 1일권', 13_000), option('1인 집중실 1일', 25_000)],
    },
    accommodation: {
      name: '고요숲 캐빈',
      about: '해발 700미터 전나무 숲에 흩어진 삼각 오두막입니다. 다락 창으로 별이 보입니다.',
      options: [
        room('숲속 캐빈', 99_000, { capacity: 2, rooms: 9, beds: '퀸 침대 1개', sizeM2: 24 }),
        room('다락 캐빈', 159_000, { capacity: 4, rooms: 5, beds: '퀸 침대 2개', sizeM2: 44 }),
      ],
    },
    restaurants: [
      {
        name: '고랭지 밥상',
        scene: 'dining',
        about: '마을에서 말린 곤드레와 산나물로 솥밥을 짓습니다.',
        options: [option('곤드레 솥밥', 13_000), option('산채 정식', 19_000)],
      },
    ],
    activities: [
      {
        name: '느린걸음 숲학교',
        scene: 'trail',
        about: '업무를 시작하기 전 한 시간, 숲 해설사와 흙길을 걷습니다.',
        options: [option('아침 숲 산책', 15_000), option('별빛 산책', 20_000)],
      },
    ],
  },
  {
    name: '춘천 물안개 호숫가 워크스테이',
    region: '강원',
    city: '춘천',
    regType: 'PRIVATE',
    agency: '물안개스테이',
    hashTag: '#호수전망 #카약 #닭갈비 #서울근교 #자전거 #단풍',
    parking: true,
    pets: true,
    street: '강원특별자치도 춘천시 서면 물안개호반길',
    position: [37.8935, 127.6865],
    cover: { landscape: 'lake', mood: 'autumn' },
    directions: '춘천역에서 차로 15분 걸립니다. 자전거는 무료로 빌려 드립니다.',
    caution: '안개가 짙거나 호수가 언 날에는 카약 대신 호숫가 걷기를 진행합니다.',
    office: {
      name: '윤슬 워크라운지',
      about: '수면과 눈높이를 맞춘 통창 앞에 높이 조절 책상을 놓았습니다.',
      facts: { desks: 28, monitors: 18, meetingRooms: 3, hours: '08:00~22:00', wifiMbps: 500 },
      options: [option('오피스 1일권', 15_000), option('회의실 2시간', 28_000)],
    },
    accommodation: {
      name: '물안개 로지',
      about: '아침이면 테라스 앞까지 물안개가 밀려오는 호숫가 숙소입니다.',
      options: [
        room('가든 더블', 85_000, { capacity: 2, rooms: 10, beds: '더블 침대 1개', sizeM2: 23 }),
        room('레이크 트윈', 119_000, { capacity: 2, rooms: 6, beds: '싱글 침대 2개', sizeM2: 27 }),
        room('선착장 독채', 230_000, {
          capacity: 5,
          rooms: 2,
          beds: '퀸 침대 2개, 싱글 침대 1개',
          sizeM2: 59,
        }),
      ],
    },
    restaurants: [
      {
        name: '참숯골 닭갈비',
        scene: 'grill',
        about: '하루 재운 닭갈비를 참숯에 굽고, 직접 뽑은 막국수를 곁들입니다.',
        options: [option('숯불 닭갈비', 16_000), option('닭갈비와 막국수', 23_000)],
      },
    ],
    activities: [
      {
        name: '잔물결 카약',
        scene: 'kayak',
        about: '물살이 없는 안쪽 호수를 한 시간 동안 천천히 돕니다.',
        options: [option('호수 카약', 25_000), option('2인 카약', 40_000)],
      },
    ],
  },
  {
    name: '홍천 눈꽃 산장 팀 리트릿',
    region: '강원',
    city: '홍천',
    regType: 'PRIVATE',
    agency: '산마루리트릿',
    hashTag: '#팀워크숍 #벽난로 #설경 #단체환영 #화로구이',
    parking: true,
    pets: true,
    street: '강원특별자치도 홍천군 서면 눈꽃산장길',
    position: [37.6525, 127.6805],
    cover: { landscape: 'forest', mood: 'winter' },
    directions: '서울에서 차로 90분 걸립니다. 대형 버스도 주차할 수 있습니다.',
    caution: '눈이 온 날에는 진입로가 미끄러우니 월동 장비를 챙겨 주세요.',
    office: {
      name: '모닥불 회의동',
      about: '벽 한 면이 모두 화이트보드입니다. 분기 계획을 끝내고 돌아가기 좋은 곳입니다.',
      facts: { desks: 40, monitors: 12, meetingRooms: 4, hours: '24시간', wifiMbps: 300 },
      options: [option('오피스 1일권', 12_000), option('세미나실 종일', 150_000)],
    },
    accommodation: {
      name: '산마루 산장',
      about: '거실마다 벽난로가 있는 통나무집입니다. 팀이 한 채를 통째로 쓸 수 있습니다.',
      options: [
        room('통나무 트윈', 92_000, { capacity: 2, rooms: 8, beds: '싱글 침대 2개', sizeM2: 24 }),
        room('벽난로 독채', 210_000, { capacity: 4, rooms: 4, beds: '퀸 침대 2개', sizeM2: 50 }),
        room('팀 로지', 380_000, { capacity: 8, rooms: 2, beds: '싱글 침대 8개', sizeM2: 96 }),
      ],
    },
    restaurants: [
      {
        name: '산마루 화로',
        scene: 'grill',
        about: '고추장 양념 삼겹살을 화로에 구워 잣 막걸리와 냅니다.',
        options: [option('화로구이', 22_000)],
      },
    ],
    activities: [
      {
        name: '능선 따라',
        scene: 'trail',
        about: '완만한 능선을 두 시간 걷고 정상에서 따뜻한 차를 마십니다.',
        options: [option('능선 트레킹', 18_000)],
      },
    ],
  },
];
