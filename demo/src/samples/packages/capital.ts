import { option, room, type PackageDraft } from './draft';

export const CAPITAL: PackageDraft[] = [
  {
    name: '서울 한강 스카이 오피스',
    region: '서울',
    city: '잠실',
    regType: 'PRIVATE',
    agency: '리버워크',
    hashTag: '#한강전망 #출장 #야경 #러닝 #지하철',
    street: '서울특별시 송파구 강바람나루로',
    position: [37.5155, 127.0955],
    cover: { landscape: 'city', mood: 'sunset' },
    directions: '잠실역에서 걸어서 7분 걸립니다.',
    caution: '주차는 객실당 한 대까지 가능합니다.',
    office: {
      name: '리버워크 잠실',
      about: '한강이 보이는 라운지와 손님을 맞기 좋은 회의실을 갖췄습니다.',
      facts: { desks: 80, monitors: 50, meetingRooms: 8, hours: '24시간' },
      options: [option('오피스 1일권', 25_000), option('회의실 2시간', 50_000)],
    },
    accommodation: {
      name: '강바람 레지던스',
      about: '주방과 세탁기가 있어 긴 출장에도 편합니다.',
      options: [
        room('스튜디오', 129_000, { capacity: 2, rooms: 18 }),
        room('리버 스위트', 219_000, { capacity: 3, rooms: 6 }),
      ],
    },
    restaurants: [
      {
        name: '나루 한식당',
        scene: 'dining',
        about: '회의 사이에 먹기 좋은 정갈한 한 그릇을 냅니다.',
        options: [option('나물 비빔밥', 14_000)],
      },
    ],
    activities: [
      {
        name: '한강 돛단배',
        scene: 'city',
        about: '강 위에서 도시의 해넘이를 봅니다.',
        options: [option('한강 세일링', 45_000)],
      },
    ],
  },
  {
    name: '홍대 창작자 레지던시',
    region: '서울',
    city: '홍대',
    regType: 'PRIVATE',
    agency: '밤샘스튜디오',
    host: 'host2@example.com',
    hashTag: '#크리에이터 #녹음실 #공항철도 #카페거리',
    street: '서울특별시 마포구 기찻길공방로',
    position: [37.5575, 126.9255],
    cover: { landscape: 'city', mood: 'night', scene: 'desk' },
    directions: '홍대입구역에서 걸어서 6분 걸립니다.',
    caution: '주말 밤에는 거리의 소음이 들릴 수 있습니다.',
    office: {
      name: '밤샘 스튜디오',
      about: '색 보정 모니터와 방음 녹음실이 있는 창작자용 작업 공간입니다.',
      facts: { desks: 26, monitors: 26, meetingRooms: 2, hours: '24시간' },
      options: [option('오피스 1일권', 20_000), option('녹음실 2시간', 36_000)],
    },
    accommodation: {
      name: '기찻길 하우스',
      about: '숲길 공원 옆 코리빙 하우스입니다. 옥상 정원을 함께 씁니다.',
      options: [
        room('컴팩트 싱글', 69_000, { capacity: 1, rooms: 12 }),
        room('로프트 더블', 109_000, { capacity: 2, rooms: 6 }),
      ],
    },
    restaurants: [
      {
        name: '열한시 브런치',
        scene: 'cafe',
        about: '늦게 일어난 사람을 위해 오후까지 아침 메뉴를 팝니다.',
        options: [option('브런치 세트', 16_000)],
      },
    ],
    activities: [],
  },
  {
    name: '가평 잣나무 숲 캐빈 오피스',
    region: '경기',
    city: '가평',
    regType: 'PRIVATE',
    agency: '잣향기캠프',
    hashTag: '#서울근교 #숲속오두막 #불멍 #바비큐 #반려견동반 #카약 #독채',
    street: '경기도 가평군 상면 잣향기숲길',
    position: [37.7705, 127.3605],
    cover: { landscape: 'forest', mood: 'dusk' },
    directions: '청평역에서 차로 20분 걸립니다.',
    caution: '반려견은 객실당 한 마리까지 함께할 수 있고, 오피스에는 들어갈 수 없습니다.',
    office: {
      name: '솔방울 워크캐빈',
      about: '숲을 향해 난 긴 책상에 나란히 앉아 일합니다.',
      facts: { desks: 18, monitors: 10, meetingRooms: 2, hours: '07:00~23:00' },
      options: [option('오피스 1일권', 14_000)],
    },
    accommodation: {
      name: '잣향기 캐빈',
      about: '캐빈마다 화로와 울타리 마당이 있습니다.',
      options: [
        room('커플 캐빈', 119_000, { capacity: 2, rooms: 8 }),
        room('마당 캐빈', 189_000, { capacity: 4, rooms: 4 }),
      ],
    },
    restaurants: [
      {
        name: '숲속 그릴',
        scene: 'grill',
        about: '손질한 고기와 채소를 캐빈 앞까지 가져다 드립니다.',
        options: [option('바비큐 세트', 32_000)],
      },
    ],
    activities: [
      {
        name: '북한강 패들',
        scene: 'kayak',
        about: '바람이 잔잔한 오전에 강을 따라 내려갑니다.',
        options: [option('강변 카약', 28_000)],
      },
    ],
  },
  {
    name: '양평 물가의 봄 서재',
    region: '경기',
    city: '양평',
    regType: 'GOVERNMENT',
    agency: '두물결 마을협동조합',
    hashTag: '#강변 #북스테이 #전철여행 #자전거',
    street: '경기도 양평군 양서면 두물결길',
    position: [37.5455, 127.3255],
    cover: { landscape: 'lake', mood: 'spring' },
    directions: '양수역에서 걸어서 15분 걸립니다.',
    caution: '상수원 보호 구역이므로 물놀이와 취사를 할 수 없습니다.',
    office: {
      name: '물결 서재',
      about: '책 삼천 권 사이에서 일하는 마을 도서관 겸 사무실입니다.',
      facts: { desks: 20, monitors: 8, meetingRooms: 1, hours: '09:00~21:00' },
      options: [option('오피스 1일권', 9_000)],
    },
    accommodation: {
      name: '벚나무집',
      about: '강둑 벚나무 길에 맞닿은 이층집입니다.',
      options: [
        room('책방 더블', 76_000, { capacity: 2, rooms: 7 }),
        room('강변 패밀리', 142_000, { capacity: 4, rooms: 3 }),
      ],
    },
    restaurants: [
      {
        name: '연잎 부엌',
        scene: 'dining',
        about: '마을 농부의 채소로 차리는 채식 밥상입니다.',
        options: [option('연잎밥 정식', 16_000)],
      },
    ],
    activities: [
      {
        name: '물소리 걷기',
        scene: 'trail',
        about: '강과 마을을 잇는 옛길을 두 시간 걷습니다.',
        options: [option('옛길 걷기', 10_000)],
      },
    ],
  },
];
