import { option, room, type PackageDraft } from './draft';

export const ISLANDS: PackageDraft[] = [
  {
    name: '울릉도 절벽 끝 등대 스테이',
    region: '도서',
    city: '울릉도',
    regType: 'GOVERNMENT',
    programme: 'sample-gyeongsang',
    agency: '깊은바다 섬살이센터',
    hashTag: '#지원금 #섬살이 #등대 #별보기 #해안산책 #독도 #오징어 #장기체류',
    street: '경상북도 울릉군 울릉읍 깊은바다길',
    position: [37.4865, 130.9025],
    cover: { landscape: 'lighthouse', mood: 'night' },
    directions: '포항에서 배를 타고 들어옵니다. 도착 시각에 맞춰 항구로 마중을 나갑니다.',
    caution: '날씨에 따라 배가 며칠씩 끊길 수 있으니 일정을 넉넉히 잡아 주세요.',
    office: {
      name: '수평선 끝 오피스',
      about: '창밖이 온통 바다입니다. 회선을 두 개 두어 궂은 날에도 회의가 끊기지 않습니다.',
      facts: { desks: 16, monitors: 10, meetingRooms: 0, hours: '24시간', wifiMbps: 100 },
      options: [option('오피스 1일권', 12_000), option('오피스 5일권', 45_000)],
    },
    accommodation: {
      name: '등대 아랫집',
      about: '등대 불빛과 고깃배 불빛을 보며 잠드는 절벽 위 숙소입니다.',
      options: [
        room('바다 온돌', 84_000, { capacity: 2, rooms: 8, beds: '이불 2채', sizeM2: 22 }),
        room('절벽 스위트', 164_000, { capacity: 4, rooms: 3, beds: '퀸 침대 2개', sizeM2: 44 }),
      ],
    },
    restaurants: [
      {
        name: '섬나물 식당',
        scene: 'dining',
        about: '따개비밥에 명이와 부지깽이 나물을 곁들입니다.',
        options: [option('따개비밥', 17_000)],
      },
    ],
    activities: [
      {
        name: '동쪽 끝 뱃길',
        scene: 'lighthouse',
        about: '독도까지 다녀오는 반나절 뱃길입니다. 파도가 높으면 섬을 돌아보고 옵니다.',
        options: [option('독도 탐방', 65_000)],
      },
    ],
  },
];
