import type { Mood, PictureSpec, Scene } from '../../pictures';
import type { DemoBusiness, DemoOption, DemoPackage } from './demo-package';
import type { BusinessDraft, PackageDraft } from './draft';

const SEEDS_PER_PACKAGE = 20;
const FIRST_ROOM_SLOT = 12;
/** About 70 m: far enough for map pins to separate, near enough to stay on land. */
const PIN_SPREAD_DEGREES = 0.0007;

const AMENITIES = {
  office: ['와이파이와 좌석별 콘센트', '화상 회의용 폰 부스', '커피와 차, 복합기 무료 이용'],
  accommodation: [
    '체크인 15:00, 체크아웃 11:00',
    '전 객실 와이파이와 업무용 책상',
    '공용 세탁실, 짐 보관 가능',
  ],
  restaurant: ['주문할 때 예약 QR을 보여 주세요', '알레르기가 있다면 미리 알려 주세요'],
  activity: ['시작 10분 전까지 도착해 주세요', '필요한 장비와 준비물은 요금에 포함됩니다'],
};

function guidance({ directions, regType, programme }: PackageDraft): string {
  const lines = [
    directions,
    '결제를 마치면 발급되는 예약 QR 하나로 패키지의 모든 시설을 이용합니다.',
  ];
  if (programme) {
    lines.push('지원금 대상 패키지입니다. 숙박 일수 등 지원 조건을 예약 전에 확인해 주세요.');
  } else if (regType === 'GOVERNMENT') {
    lines.push('공공기관이 등록한 패키지이며, 현재 연결된 지원금 사업은 없습니다.');
  }
  return lines.join('\n');
}

function composition({ restaurants, activities }: PackageDraft): string {
  const extras = [...restaurants, ...activities].flatMap(({ options }) => options.slice(0, 1));
  return ['숙소', '오피스', ...extras.map(({ name }) => name)].join(' + ');
}

function included({ parking, pets }: PackageDraft, index: number): string {
  const welcome = ['도착한 날의 웰컴 음료', '동네 산책 지도', '공용 자전거 대여'];
  return [
    '침구와 수건, 세면도구',
    '객실 와이파이와 업무용 책상',
    '공용 세탁실 이용',
    welcome[index % welcome.length],
    parking && '객실마다 차량 1대 주차',
    pets && '반려동물 방석과 식기',
  ]
    .filter(Boolean)
    .join('\n');
}

/** A package's other pictures keep its season, but move to another hour. */
function companionMoods(cover: Mood): { working: Mood; resting: Mood } {
  if (cover === 'spring' || cover === 'autumn' || cover === 'winter') {
    return { working: cover, resting: cover === 'winter' ? 'winter' : 'dusk' };
  }
  return {
    working: cover === 'day' ? 'morning' : 'day',
    resting: cover === 'sunset' ? 'night' : 'sunset',
  };
}

export function completePackage(draft: PackageDraft, index: number): DemoPackage {
  const { cover, street, position, restaurants, activities } = draft;
  const { working, resting } = companionMoods(cover.mood);
  const houseNumber = 11 + ((index * 7) % 60);

  const picture = (slot: number, scene: Scene, mood: Mood): PictureSpec => ({
    scene,
    mood,
    seed: index * SEEDS_PER_PACKAGE + slot,
    view: cover.landscape,
  });

  const business = <Option extends DemoOption>(
    slot: number,
    { name, about, options }: BusinessDraft<Option>,
    scene: Scene,
    amenities: string[],
  ): DemoBusiness<Option> => ({
    name,
    address: `${street} ${houseNumber + slot * 6}`,
    latitude: Number((position[0] + Math.sin(slot * 1.3) * PIN_SPREAD_DEGREES).toFixed(5)),
    longitude: Number((position[1] + Math.cos(slot * 1.3) * PIN_SPREAD_DEGREES).toFixed(5)),
    detail: `<p>${about}</p><ul>${amenities.map((item) => `<li>${item}</li>`).join('')}</ul>`,
    picture: picture(3 + slot, scene, scene === 'bedroom' ? cover.mood : working),
    options,
  });

  const coverScene = cover.scene ?? cover.landscape;
  const pictures = [
    picture(0, coverScene, cover.mood),
    picture(1, coverScene === 'desk' ? cover.landscape : 'desk', working),
    picture(2, coverScene === 'bedroom' ? cover.landscape : 'bedroom', resting),
  ];

  const rooms = draft.accommodation.options.map((room, order) => ({
    ...room,
    picture: picture(FIRST_ROOM_SLOT + order, 'bedroom', order % 2 === 0 ? working : resting),
  }));

  return {
    name: draft.name,
    region: draft.region,
    city: draft.city,
    regType: draft.regType,
    programme: draft.programme ?? null,
    agency: draft.agency,
    host: draft.host ?? 'host@example.com',
    instantBooking: draft.instantBooking ?? false,
    parking: draft.parking ?? false,
    pets: draft.pets ?? false,
    featured: draft.featured ?? false,
    included: included(draft, index),
    composition: composition(draft),
    hashTag: draft.hashTag,
    guidance: guidance(draft),
    caution: `${draft.caution}\n객실 정원을 넘는 인원은 입실할 수 없으며, 모든 실내는 금연입니다.`,
    address: `${street} ${houseNumber}`,
    pictures: pictures.slice(0, draft.pictureCount),
    accommodation: business(
      0,
      { ...draft.accommodation, options: rooms },
      'bedroom',
      AMENITIES.accommodation,
    ),
    office: { ...business(1, draft.office, 'desk', AMENITIES.office), facts: draft.office.facts },
    restaurants: restaurants.map((each, order) =>
      business(2 + order, each, each.scene, AMENITIES.restaurant),
    ),
    activities: activities.map((each, order) =>
      business(2 + restaurants.length + order, each, each.scene, AMENITIES.activity),
    ),
  };
}
