import { option, room, type PackageDraft } from './draft';

export const JEONNAM: PackageDraft[] = [
  {
    name: '여수 밤바다 항구 워케이션',
    region: '전남',
    city: '여수',
    regType: 'GOVERNMENT',
    programme: 'jeonnam-2025',
    agency: '남도물빛 관광재단',
    hashTag: '#지원금 #밤바다 #항구 #남도밥상 #KTX #섬여행 #야경',
    parking: true,
    street: '전라남도 여수시 물빛선창길',
    position: [34.7415, 127.7405],
    cover: { landscape: 'harbour', mood: 'dusk' },
    directions: '여수엑스포역에서 택시로 7분 걸립니다.',
    caution: '주말 숙박이 포함된 예약은 지원금 대상이 아닙니다.',
    office: {
      name: '선창 워크센터',
      about: '여객선이 드나드는 모습을 보며 일하는 부둣가 2층 사무실입니다.',
      facts: { desks: 32, monitors: 18, meetingRooms: 3, hours: '08:00~22:00', wifiMbps: 500 },
      options: [option('오피스 1일권', 12_000), option('회의실 2시간', 24_000)],
    },
    accommodation: {
      name: '동백 언덕 호텔',
      about: '항구의 불빛이 한눈에 들어오는 언덕 위 작은 호텔입니다.',
      options: [
        room('스탠다드 더블', 90_000, {
          capacity: 2,
          rooms: 14,
          beds: '더블 침대 1개',
          sizeM2: 23,
        }),
        room('하버 트윈', 125_000, { capacity: 2, rooms: 8, beds: '싱글 침대 2개', sizeM2: 28 }),
        room('패밀리 온돌', 175_000, { capacity: 4, rooms: 4, beds: '이불 4채', sizeM2: 46 }),
      ],
    },
    restaurants: [
      {
        name: '갓김치네 밥상',
        scene: 'seafood',
        about: '선어회와 게장에 직접 담근 갓김치를 곁들입니다.',
        options: [option('선어회 백반', 19_000)],
      },
    ],
    activities: [
      {
        name: '섬섬 유람선',
        scene: 'lighthouse',
        about: '가까운 섬과 등대를 도는 90분 뱃길입니다.',
        options: [option('등대섬 유람', 22_000)],
      },
    ],
  },
  {
    name: '순천 정원마을 느린 근무',
    region: '전남',
    city: '순천',
    regType: 'GOVERNMENT',
    programme: 'jeonnam-2025',
    agency: '남도물빛 관광재단',
    hashTag: '#지원금 #정원 #갈대밭 #야생차 #꼬막',
    parking: true,
    street: '전라남도 순천시 갈대바람길',
    position: [34.9275, 127.4955],
    cover: { landscape: 'tea', mood: 'sunset' },
    directions: '순천역에서 버스로 15분 걸립니다.',
    caution:
      '주말 숙박이 포함된 예약은 지원금 대상이 아닙니다. 철새 보호 구역에서는 드론을 띄울 수 없습니다.',
    office: {
      name: '온실 오피스',
      about: '식물 사이사이에 책상을 놓은 유리 온실입니다.',
      facts: { desks: 22, monitors: 10, meetingRooms: 2, hours: '08:00~20:00', wifiMbps: 200 },
      options: [option('오피스 1일권', 10_000)],
    },
    accommodation: {
      name: '갈대바람 민박',
      about: '방마다 작은 뜰이 딸려 있고, 아침에는 텃밭 채소를 나눠 드립니다.',
      options: [
        room('뜰 온돌', 70_000, { capacity: 2, rooms: 8, beds: '이불 2채', sizeM2: 21 }),
        room('정원 별채', 140_000, { capacity: 4, rooms: 4, beds: '퀸 침대 2개', sizeM2: 42 }),
      ],
    },
    restaurants: [
      {
        name: '뻘배 식당',
        scene: 'dining',
        about: '양념 꼬막을 듬뿍 올린 비빔밥이 대표 메뉴입니다.',
        options: [option('꼬막 비빔밥', 15_000), option('꼬막 정식', 24_000)],
      },
    ],
    activities: [
      {
        name: '산기슭 다원',
        scene: 'tea',
        about: '야생 차밭을 걷고 정자에서 세 가지 차를 맛봅니다.',
        options: [option('야생차 체험', 18_000)],
      },
    ],
  },
  {
    name: '목포 옛 골목 기록자의 방',
    region: '전남',
    city: '목포',
    regType: 'PRIVATE',
    agency: '적벽돌기획',
    host: 'host2@example.com',
    instantBooking: true,
    hashTag: '#근대골목 #글쓰기 #미식 #항구',
    street: '전라남도 목포시 적벽돌골목길',
    position: [34.7875, 126.3825],
    cover: { landscape: 'harbour', mood: 'morning', scene: 'desk' },
    directions: '목포역에서 걸어서 12분 걸립니다.',
    caution: '오래된 건물이라 엘리베이터가 없습니다.',
    office: {
      name: '적벽돌 집필실',
      about: '백 년 된 상회 건물에 칸막이 책상과 독서등을 들였습니다.',
      facts: { desks: 16, monitors: 0, meetingRooms: 0, hours: '24시간', wifiMbps: 200 },
      options: [option('오피스 1일권', 10_000), option('오피스 5일권', 40_000)],
    },
    accommodation: {
      name: '유달 여관방',
      about: '나무 복도는 그대로 두고 침구와 욕실만 새로 바꿨습니다.',
      options: [
        room('작가의 방', 55_000, { capacity: 1, rooms: 6, beds: '싱글 침대 1개', sizeM2: 13 }),
        room('항구 더블', 86_000, { capacity: 2, rooms: 6, beds: '더블 침대 1개', sizeM2: 23 }),
      ],
    },
    restaurants: [
      {
        name: '아홉맛 식당',
        scene: 'seafood',
        about: '철 따라 민어, 낙지, 병어를 올리는 남도 밥집입니다.',
        options: [option('제철 회 백반', 22_000)],
      },
    ],
    activities: [
      {
        name: '골목 이야기꾼',
        scene: 'harbour',
        about: '토박이 해설사와 옛 거리에서 선창까지 걷습니다.',
        options: [option('골목 해설 투어', 12_000)],
      },
    ],
  },
];
