import { option, room, type PackageDraft } from './draft';

export const BUSAN: PackageDraft[] = [
  {
    name: '부산 브릿지뷰 워크 타워',
    region: '부산',
    city: null,
    regType: 'GOVERNMENT',
    programme: 'busan-2024',
    agency: '갈매기 워케이션 거점센터',
    hashTag: '#지원금 #야경 #도심워케이션 #지하철 #네트워킹 #바다전망 #요트',
    parking: true,
    featured: true,
    street: '부산광역시 수영구 다리불빛로',
    position: [35.1555, 129.1165],
    cover: { landscape: 'city', mood: 'dusk' },
    directions: '부산역에서 지하철로 35분 걸리고, 역에서 걸어서 5분입니다.',
    caution: '지원금은 평일 숙박에만 적용됩니다. 축제 기간에는 주변 도로가 통제됩니다.',
    office: {
      name: '스물한층 라운지',
      about: '다리와 바다가 내려다보이는 21층 사무실입니다. 목요일 저녁마다 교류 모임이 열립니다.',
      facts: { desks: 60, monitors: 40, meetingRooms: 6, hours: '24시간', wifiMbps: 1000 },
      options: [option('오피스 1일권', 18_000), option('회의실 2시간', 40_000)],
    },
    accommodation: {
      name: '다리불빛 호텔',
      about: '오피스 바로 옆 건물입니다. 밤에는 창 가득 다리 조명이 들어옵니다.',
      options: [
        room('시티 더블', 88_000, { capacity: 2, rooms: 20, beds: '더블 침대 1개', sizeM2: 23 }),
        room('브릿지 트윈', 138_000, { capacity: 2, rooms: 12, beds: '싱글 침대 2개', sizeM2: 29 }),
        room('코너 스위트', 228_000, { capacity: 4, rooms: 4, beds: '퀸 침대 2개', sizeM2: 52 }),
      ],
    },
    restaurants: [
      {
        name: '물때 횟집',
        scene: 'seafood',
        about: '혼자 온 손님을 위한 1인 회 정식이 있습니다.',
        options: [option('회 정식', 25_000), option('모둠회 2인', 65_000)],
      },
    ],
    activities: [
      {
        name: '밤물결 요트',
        scene: 'city',
        about: '다리 아래를 지나 돌아오는 한 시간 항해입니다.',
        options: [option('요트 투어', 35_000)],
      },
    ],
  },
  {
    name: '부산 영도 언덕마을 작업실',
    region: '부산',
    city: null,
    regType: 'PRIVATE',
    agency: '흰담벼락',
    host: 'host2@example.com',
    hashTag: '#항구전망 #골목여행 #커피 #혼자서도',
    street: '부산광역시 영도구 흰담벼락길',
    position: [35.0805, 129.0465],
    cover: { landscape: 'harbour', mood: 'day' },
    directions: '부산역에서 버스로 25분 걸립니다.',
    caution: '주민이 사는 골목입니다. 주차장이 없으니 대중교통을 이용해 주세요.',
    office: {
      name: '뱃고동 작업실',
      about: '닻을 내린 배들이 보이는 골목 끝 작업실입니다.',
      facts: { desks: 14, monitors: 0, meetingRooms: 0, hours: '09:00~22:00', wifiMbps: 200 },
      options: [option('오피스 1일권', 11_000)],
    },
    accommodation: {
      name: '층층집',
      about: '비탈을 따라 놓인 작은 집 여섯 채를 객실로 고쳤습니다.',
      options: [
        room('골목 싱글', 52_000, { capacity: 1, rooms: 5, beds: '싱글 침대 1개', sizeM2: 12 }),
        room('옥상 더블', 94_000, { capacity: 2, rooms: 5, beds: '더블 침대 1개', sizeM2: 24 }),
      ],
    },
    restaurants: [
      {
        name: '닻 커피',
        scene: 'cafe',
        about: '진한 커피와 갓 구운 빵으로 아침을 엽니다.',
        options: [option('모닝 세트', 9_000)],
      },
    ],
    activities: [
      {
        name: '골목 사진관',
        scene: 'harbour',
        about: '필름 카메라를 들고 마을을 걷습니다. 현상한 사진은 파일로 보내 드립니다.',
        options: [option('필름 사진 산책', 28_000)],
      },
    ],
  },
];
