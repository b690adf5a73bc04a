import { option, room, type PackageDraft } from './draft';

export const GANGWON_COAST: PackageDraft[] = [
  {
    name: '강릉 솔바람 해변 워케이션',
    region: '강원',
    city: '강릉',
    regType: 'GOVERNMENT',
    agency: '솔바람 워케이션 지원센터',
    hashTag: '#바다전망 #솔숲산책 #커피 #서핑 #KTX #혼자서도 #팀워크숍 #조식',
    parking: true,
    featured: true,
    street: '강원특별자치도 강릉시 솔바람해변길',
    position: [37.7925, 128.9105],
    cover: { landscape: 'beach', mood: 'day' },
    directions: '강릉역에서 택시로 15분 걸립니다. 숙소와 오피스는 걸어서 2분 거리입니다.',
    caution: '파도가 높은 날에는 서핑 강습이 다른 날로 바뀔 수 있습니다.',
    office: {
      name: '파도책상 강릉',
      about: '모든 좌석이 동해를 바라봅니다. 점심시간에는 문 앞 솔숲을 따라 해변까지 걸어 보세요.',
      facts: { desks: 36, monitors: 20, meetingRooms: 3, hours: '08:00~22:00', wifiMbps: 500 },
      options: [option('오피스 1일권', 15_000), option('회의실 2시간', 30_000)],
    },
    accommodation: {
      name: '솔바람 스테이',
      about:
        '소나무 숲과 백사장 사이에 자리한 낮은 건물입니다. 침대에 누운 채 해돋이를 볼 수 있습니다.',
      options: [
        room('솔숲 스탠다드', 89_000, { capacity: 2, rooms: 12, beds: '퀸 침대 1개', sizeM2: 23 }),
        room('오션 디럭스', 129_000, { capacity: 2, rooms: 8, beds: '킹 침대 1개', sizeM2: 28 }),
        room('패밀리 스위트', 198_000, { capacity: 4, rooms: 4, beds: '퀸 침대 2개', sizeM2: 49 }),
      ],
    },
    restaurants: [
      {
        name: '새벽콩 순두부',
        scene: 'dining',
        about: '매일 새벽에 만든 순두부와 제철 나물로 아침상을 차립니다.',
        options: [option('순두부 정식', 12_000), option('두부전골 2인', 32_000)],
      },
      {
        name: '모래시계 로스터리',
        scene: 'cafe',
        about: '직접 볶은 원두를 바다 앞 창가에서 내려 드립니다.',
        options: [option('핸드드립 커피', 6_000), option('커피와 케이크', 12_000)],
      },
    ],
    activities: [
      {
        name: '첫파도 서프',
        scene: 'surf',
        about: '처음 타는 분도 두 시간이면 보드 위에 섭니다. 강사 한 명이 네 명까지 맡습니다.',
        options: [option('서핑 강습', 55_000), option('서핑 개인 강습', 90_000)],
      },
    ],
  },
  {
    name: '속초 등대마을 오션 오피스',
    region: '강원',
    city: '속초',
    regType: 'GOVERNMENT',
    programme: 'sample-gangwon',
    agency: '등대마을 관광협의회',
    hashTag: '#지원금 #등대 #일출 #설악산 #물회 #뚜벅이여행',
    parking: true,
    street: '강원특별자치도 속초시 등대마루길',
    position: [38.2115, 128.5955],
    cover: { landscape: 'lighthouse', mood: 'morning' },
    directions:
      '속초 고속버스터미널에서 택시로 10분 걸립니다. 시장과 호수는 걸어서 다녀올 수 있습니다.',
    caution: '언덕길에 계단이 있습니다. 짐이 많다면 도착 전에 연락해 주세요.',
    office: {
      name: '등대지기 워크룸',
      about: '옛 어구 창고를 고친 사무실입니다. 높은 천장 아래 넓은 책상을 띄엄띄엄 놓았습니다.',
      facts: { desks: 24, monitors: 12, meetingRooms: 2, hours: '07:00~21:00', wifiMbps: 500 },
      options: [option('오피스 1일권', 12_000), option('모니터 지정석 1일', 18_000)],
    },
    accommodation: {
      name: '해맞이 언덕집',
      about: '앞으로는 항구, 뒤로는 설악 능선이 보이는 언덕 위 숙소입니다.',
      options: [
        room('마운틴 더블', 78_000, { capacity: 2, rooms: 10, beds: '더블 침대 1개', sizeM2: 22 }),
        room('등대 전망 트윈', 108_000, {
          capacity: 2,
          rooms: 8,
          beds: '싱글 침대 2개',
          sizeM2: 26,
        }),
        room('복층 패밀리', 168_000, { capacity: 4, rooms: 3, beds: '퀸 침대 2개', sizeM2: 45 }),
      ],
    },
    restaurants: [
      {
        name: '만선호 식탁',
        scene: 'seafood',
        about: '그날 들어온 생선만 씁니다. 재료가 떨어지면 일찍 닫습니다.',
        options: [option('속초 물회', 18_000), option('모둠회 2인', 60_000)],
      },
    ],
    activities: [
      {
        name: '바위능선 길잡이',
        scene: 'trail',
        about: '해설사와 함께 계곡을 따라 전망 바위까지 오르는 세 시간 코스입니다.',
        options: [option('설악 트레킹', 25_000)],
      },
    ],
  },
  {
    name: '양양 퇴근 후 서핑 캠프',
    region: '강원',
    city: '양양',
    regType: 'PRIVATE',
    agency: '물결컴퍼니',
    hashTag: '#서핑 #노을 #바비큐 #디지털노마드 #해변요가 #장기체류 #스타트업',
    parking: true,
    pets: true,
    street: '강원특별자치도 양양군 현남면 물결너울길',
    position: [37.9705, 128.7585],
    cover: { landscape: 'beach', mood: 'sunset', scene: 'surf' },
    directions: '양양 터미널에서 매일 14:00에 무료 셔틀이 출발합니다.',
    caution: '22:00부터는 조용한 시간입니다. 음주 후에는 바다에 들어갈 수 없습니다.',
    office: {
      name: '라인업 코워킹',
      about: '노트북을 덮고 3분이면 바다입니다. 입구에 온수 샤워장과 보드 보관대가 있습니다.',
      facts: { desks: 30, monitors: 14, meetingRooms: 2, hours: '24시간', wifiMbps: 500 },
      options: [option('오피스 1일권', 14_000), option('오피스 5일권', 55_000)],
    },
    accommodation: {
      name: '너울 방갈로',
      about: '모래밭을 따라 늘어선 독채 방갈로마다 해먹과 작은 데크가 있습니다.',
      options: [
        room('싱글 캐빈', 59_000, { capacity: 1, rooms: 10, beds: '싱글 침대 1개', sizeM2: 13 }),
        room('비치 방갈로', 115_000, { capacity: 2, rooms: 8, beds: '퀸 침대 1개', sizeM2: 26 }),
        room('크루 하우스', 240_000, { capacity: 6, rooms: 2, beds: '퀸 침대 3개', sizeM2: 66 }),
      ],
    },
    restaurants: [
      {
        name: '장작과 소금',
        scene: 'grill',
        about: '해 질 무렵 마당에 불을 피우고 고기와 채소를 구워 냅니다.',
        options: [option('해변 바비큐', 29_000)],
      },
    ],
    activities: [
      {
        name: '너울 서프 스쿨',
        scene: 'surf',
        about: '퇴근 시간에 맞춘 저녁반을 운영합니다. 겨울에는 두꺼운 슈트를 드립니다.',
        options: [option('선셋 서핑', 60_000), option('서핑 3회 강습', 150_000)],
      },
    ],
  },
];
