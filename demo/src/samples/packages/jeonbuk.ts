import { option, room, type PackageDraft } from './draft';

export const JEONBUK: PackageDraft[] = [
  {
    name: '전주 한옥 골목 미식 워케이션',
    region: '전북',
    city: '전주',
    regType: 'GOVERNMENT',
    programme: 'sample-jeonbuk',
    agency: '온고을 마실재단',
    hashTag: '#지원금 #한옥 #비빔밥 #미식 #한지공예 #뚜벅이여행',
    street: '전북특별자치도 전주시 완산구 기와마실길',
    position: [35.8145, 127.1535],
    cover: { landscape: 'hanok', mood: 'sunset' },
    directions: '전주역에서 택시로 15분 걸립니다.',
    caution: '주말에는 마을 안으로 차가 들어올 수 없습니다.',
    office: {
      name: '한지 창 오피스',
      about: '한지 창으로 드는 부드러운 빛 덕분에 화면을 오래 봐도 편합니다.',
      facts: { desks: 20, monitors: 0, meetingRooms: 2, hours: '08:00~22:00', wifiMbps: 100 },
      options: [option('오피스 1일권', 11_000)],
    },
    accommodation: {
      name: '마실재',
      about: '큰길에서 한 골목 들어앉은 조용한 ㄷ자 한옥입니다.',
      options: [
        room('온돌방', 74_000, { capacity: 2, rooms: 9, beds: '이불 2채', sizeM2: 21 }),
        room('다락 가족방', 136_000, { capacity: 4, rooms: 4, beds: '퀸 침대 2개', sizeM2: 41 }),
      ],
    },
    restaurants: [
      {
        name: '오색 비빔',
        scene: 'dining',
        about: '사골 국물로 지은 밥에 오색 나물을 올립니다.',
        options: [option('전주 비빔밥', 14_000), option('육회 비빔밥', 18_000)],
      },
    ],
    activities: [
      {
        name: '닥나무 공방',
        scene: 'hanok',
        about: '직접 뜬 한지로 수첩 한 권을 묶습니다.',
        options: [option('한지 공예', 20_000)],
      },
    ],
  },
  {
    name: '군산 선창가 시간 여행',
    region: '전북',
    city: '군산',
    regType: 'PRIVATE',
    agency: '째깍여행사',
    host: 'host2@example.com',
    hashTag: '#레트로 #빵지순례 #섬여행',
    parking: true,
    street: '전북특별자치도 군산시 째깍선창길',
    position: [35.9875, 126.7095],
    cover: { landscape: 'harbour', mood: 'sunset', scene: 'cafe' },
    pictureCount: 1,
    directions: '군산역에서 택시로 12분 걸립니다.',
    caution: '월요일에는 주변 전시관이 대부분 쉽니다.',
    office: {
      name: '미곡창고 워크홀',
      about: '쌀 창고의 나무 지붕틀 아래에서 일합니다.',
      facts: { desks: 22, monitors: 8, meetingRooms: 0, hours: '09:00~21:00', wifiMbps: 100 },
      options: [option('오피스 1일권', 9_000)],
    },
    accommodation: {
      name: '째깍 여관',
      about: '괘종시계와 전축이 놓인 옛날식 객실입니다.',
      options: [
        room('레트로 더블', 62_000, { capacity: 2, rooms: 8, beds: '더블 침대 1개', sizeM2: 20 }),
        room('다다미 가족실', 118_000, { capacity: 4, rooms: 3, beds: '이불 4채', sizeM2: 39 }),
      ],
    },
    restaurants: [
      {
        name: '선창 제과',
        scene: 'cafe',
        about: '아침마다 단팥빵과 카스텔라를 굽습니다.',
        options: [option('빵과 커피', 8_000)],
      },
    ],
    activities: [],
  },
];
