import type { PackageContent } from '@workation/shared/contracts/catalog-console';
import { formatWon } from '@workation/shared/rules/price';
import { SELLER_LABELS } from '@workation/shared/rules/publishing';
import type { Facts } from '../../platform';

type Business = PackageContent['businesses'][number];

const allowed = (isAllowed: boolean | null | undefined): string => (isAllowed ? '가능' : '불가');

function describeOption(option: Business['options'][number]): string {
  const { price, capacity, defaultRooms, beds, sizeM2, photo } = option;
  const parts = [
    capacity && `정원 ${capacity}명`,
    defaultRooms && `객실 ${defaultRooms}개`,
    beds,
    sizeM2 && `${sizeM2}㎡`,
    photo && `사진 ${photo.key}`,
  ];
  return [formatWon(price), ...parts].filter(Boolean).join(', ');
}

function officeFacts(office: Business): string[][] {
  return [
    ['좌석 수', office.desks],
    ['모니터 수', office.monitors],
    ['회의실 수', office.meetingRooms],
    ['와이파이 속도', office.wifiMbps && `${office.wifiMbps}Mbps`],
    ['24시간 출입', allowed(office.openAllDay)],
  ].map(([label, value]) => [`${office.name} ${label}`, String(value ?? '')]);
}

function businessFacts(business: Business): string[][] {
  const { category, name, address, hours, detail, photos, options } = business;
  return [
    [`${name} 주소`, address],
    [`${name} 운영 시간`, hours],
    ...(category === 'OFFICE' ? officeFacts(business) : []),
    [`${name} 소개`, detail.replace(/<[^>]*>/g, ' ').trim()],
    [`${name} 사진`, `${photos.length}장`],
    ...options.map((option) => [`${name} › ${option.name}`, describeOption(option)]),
  ];
}

export function packageFacts(content: PackageContent): Facts {
  const seller = Object.entries(SELLER_LABELS).map(([field, label]) => [
    label,
    content[field as keyof typeof SELLER_LABELS],
  ]);
  return {
    이름: content.name,
    '등록 구분': content.regType === 'GOVERNMENT' ? '정부·지자체' : '민간',
    '운영 기관': content.agency,
    '지원 사업': content.programmeCode ?? '',
    지역: [content.region, content.city].join(' ').trim(),
    주소: content.address,
    구성: content.composition,
    해시태그: content.hashTag,
    '이용 안내': content.guidance,
    '주의 사항': content.caution,
    체크인: content.checkInTime ?? '',
    체크아웃: content.checkOutTime ?? '',
    '예약 방식': content.instantBooking ? '바로 예약' : '승인 후 결제',
    '요금에 포함된 것': content.included?.replaceAll('\n', ', ') ?? '',
    주차: allowed(content.parking),
    '반려동물 동반': allowed(content.pets),
    '대표 사진': `${content.photos.length}장`,
    ...Object.fromEntries([...seller, ...content.businesses.flatMap(businessFacts)]),
  };
}
