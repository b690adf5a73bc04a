import { option, room, type PackageDraft } from './draft';

export const JEJU: PackageDraft[] = [
  {
    name: '제주 귤밭 돌담 워케이션',
    region: '제주',
    city: '제주시',
    regType: 'GOVERNMENT',
    programme: 'jeju-2025',
    agency: '귤빛섬 워케이션 센터',
    hashTag: '#지원금 #돌담 #귤밭 #오름 #흑돼지 #바다전망 #한달살기 #렌터카없이 #조식',
    street: '제주특별자치도 제주시 구좌읍 귤빛돌담길',
    position: [33.5225, 126.8525],
    cover: { landscape: 'island', mood: 'day' },
    directions: '제주공항에서 급행버스로 한 시간 걸립니다. 정류장에서 숙소까지는 걸어서 5분입니다.',
    caution: '지원금을 받으려면 오피스에 들어가고 나올 때마다 QR을 찍어야 합니다.',
    office: {
      name: '귤창고 오피스',
      about: '귤을 쌓아 두던 돌창고를 고쳤습니다. 창마다 밭담과 바다가 걸립니다.',
      facts: { desks: 42, monitors: 24, meetingRooms: 4, hours: '08:00~22:00' },
      options: [option('오피스 1일권', 15_000), option('오피스 5일권', 60_000)],
    },
    accommodation: {
      name: '돌담 안거리',
      about: '안채와 바깥채가 마당을 사이에 두고 마주 보는 제주 옛집입니다.',
      options: [
        room('밖거리 더블', 80_000, { capacity: 2, rooms: 12 }),
        room('안거리 온돌', 130_000, { capacity: 3, rooms: 6 }),
        room('귤밭 독채', 220_000, { capacity: 5, rooms: 3 }),
      ],
    },
    restaurants: [
      {
        name: '돌화덕 흑돼지',
        scene: 'grill',
        about: '두툼한 흑돼지를 초벌해 멜젓, 고사리와 함께 냅니다.',
        options: [option('흑돼지 구이', 28_000)],
      },
      {
        name: '귤꽃 다방',
        scene: 'cafe',
        about: '밭에서 딴 귤로 차와 케이크를 만듭니다.',
        options: [option('귤차', 6_500), option('귤차와 케이크', 13_000)],
      },
    ],
    activities: [
      {
        name: '오름지기',
        scene: 'trail',
        about: '마을 해설사와 한적한 오름 두 곳을 오릅니다.',
        options: [option('오름 트레킹', 20_000), option('일출 오름 투어', 30_000)],
      },
    ],
  },
  {
    name: '서귀포 노을 바당 오피스',
    region: '제주',
    city: '서귀포시',
    regType: 'GOVERNMENT',
    programme: 'jeju-2026',
    agency: '귤빛섬 워케이션 센터',
    hashTag: '#지원금 #노을 #올레길 #해산물 #카약',
    street: '제주특별자치도 서귀포시 노을바당길',
    position: [33.2445, 126.5205],
    cover: { landscape: 'island', mood: 'sunset', scene: 'desk' },
    directions: '제주공항에서 리무진버스로 80분 걸립니다.',
    caution: '결항으로 오지 못하게 되면 결항 확인서를 1:1 문의로 보내 주세요.',
    office: {
      name: '바당 워크스테이션',
      about: '섬 너머로 해가 지는 것을 보며 하루 일을 마무리하는 사무실입니다.',
      facts: { desks: 34, monitors: 22, meetingRooms: 3, hours: '07:00~23:00' },
      options: [option('오피스 1일권', 16_000), option('회의실 2시간', 32_000)],
    },
    accommodation: {
      name: '남쪽 테라스',
      about: '모든 객실에 남향 테라스가 있습니다. 올레길이 대문 앞을 지납니다.',
      options: [
        room('가든 트윈', 95_000, { capacity: 2, rooms: 10 }),
        room('선셋 테라스', 145_000, { capacity: 2, rooms: 8 }),
        room('패밀리 테라스', 215_000, { capacity: 4, rooms: 3 }),
      ],
    },
    restaurants: [
      {
        name: '숨비 밥상',
        scene: 'seafood',
        about: '해녀가 아침에 건진 소라와 전복으로 한 상을 차립니다.',
        options: [option('해녀 밥상', 24_000), option('모둠 해산물', 45_000)],
      },
    ],
    activities: [
      {
        name: '물빛 카약',
        scene: 'kayak',
        about: '절벽 아래 잔잔한 물길을 투명 카약으로 돌아봅니다.',
        options: [option('투명 카약', 30_000)],
      },
    ],
  },
  {
    name: '제주 중산간 차밭 스테이',
    region: '제주',
    city: '서귀포시',
    regType: 'PRIVATE',
    agency: '초록이랑',
    host: 'host2@example.com',
    instantBooking: true,
    hashTag: '#차밭 #다도 #조용한숙소 #명상',
    street: '제주특별자치도 서귀포시 안덕면 초록이랑길',
    position: [33.3005, 126.3005],
    cover: { landscape: 'tea', mood: 'morning' },
    directions: '제주공항에서 차로 45분 걸립니다. 버스가 드물어 렌터카를 권합니다.',
    caution: '찻잎을 기르는 밭이므로 표시된 산책로로만 다녀 주세요.',
    office: {
      name: '찻잎 서재',
      about: '열두 자리뿐인 작은 서재입니다. 자리마다 다구를 준비해 둡니다.',
      facts: { desks: 12, monitors: 8, meetingRooms: 1, hours: '08:00~20:00' },
      options: [option('오피스 1일권', 18_000)],
    },
    accommodation: {
      name: '이랑 스테이',
      about: '차밭 한가운데에 있어 밤이면 바람 소리만 들립니다.',
      options: [
        room('차밭 더블', 135_000, { capacity: 2, rooms: 6 }),
        room('노천탕 스위트', 245_000, { capacity: 3, rooms: 2 }),
      ],
    },
    restaurants: [
      {
        name: '이랑 찻집',
        scene: 'cafe',
        about: '그해 첫 잎으로 만든 녹차와 다과를 냅니다.',
        options: [option('녹차와 다과', 14_000)],
      },
    ],
    activities: [
      {
        name: '덖음 공방',
        scene: 'tea',
        about: '찻잎을 직접 덖어 한 봉지 담아 갑니다.',
        options: [option('차 덖기 체험', 35_000)],
      },
    ],
  },
];
