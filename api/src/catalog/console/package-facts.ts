import type { PackageContent } from '@workation/shared/contracts/catalog-console';
import { formatWon } from '@workation/shared/rules/price';
import { SELLER_LABELS } from '@workation/shared/rules/publishing';
import type { Facts } from '../../platform';

type Business = PackageContent['businesses'][number];

function describeOption({ price, capacity, defaultRooms }: Business['options'][number]): string {
  const parts = [capacity && `정원 ${capacity}명`, defaultRooms && `객실 ${defaultRooms}개`];
  return [formatWon(price), ...parts].filter(Boolean).join(', ');
}

function businessFacts({ name, address, hours, detail, photos, options }: Business): string[][] {
  return [
    [`${name} 주소`, address],
    [`${name} 운영 시간`, hours],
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
    '대표 사진': `${content.photos.length}장`,
    ...Object.fromEntries([...seller, ...content.businesses.flatMap(businessFacts)]),
  };
}
