import type { RequestOf } from '@workation/shared/client';
import type { ManagedBusiness, PackageContent } from '@workation/shared/contracts/catalog-console';
import type { Category } from '@workation/shared/rules/catalog';
import { SELLER_LABELS } from '@workation/shared/rules/publishing';

/** A saved number, or whatever has been typed over it. The server judges the text. */
type Typed<Row, Key extends keyof Row> = Omit<Row, Key> & {
  [Field in keyof Pick<Row, Key>]: number | string | null;
};

export type OptionForm = Typed<
  ManagedBusiness['options'][number],
  'price' | 'capacity' | 'defaultRooms' | 'sizeM2'
>;
export type BusinessForm = Omit<
  Typed<
    ManagedBusiness,
    'latitude' | 'longitude' | 'desks' | 'monitors' | 'meetingRooms' | 'wifiMbps'
  >,
  'options'
> & { options: OptionForm[] };
export type PackageForm = Omit<Typed<PackageContent, 'hostId'>, 'businesses'> & {
  businesses: BusinessForm[];
};

export const FIELD_LABELS: Record<string, string> = {
  name: '이름',
  regType: '등록 구분',
  agency: '운영 기관',
  programmeCode: '지원 사업',
  hostId: '담당 호스트',
  region: '지역',
  city: '도시',
  address: '주소',
  composition: '구성',
  hashTag: '해시태그',
  guidance: '이용 안내',
  caution: '주의 사항',
  checkInTime: '체크인 시각',
  checkOutTime: '체크아웃 시각',
  instantBooking: '바로 예약',
  included: '요금에 포함된 것',
  parking: '주차 가능',
  pets: '반려동물 동반 가능',
  photos: '사진',
  detail: '상세 소개',
  latitude: '위도',
  longitude: '경도',
  desks: '좌석 수',
  monitors: '모니터 수',
  meetingRooms: '회의실 수',
  hours: '운영 시간',
  wifiMbps: '와이파이 속도(Mbps)',
  openAllDay: '24시간 출입',
  price: '가격',
  capacity: '정원',
  defaultRooms: '기본 객실 수',
  beds: '침대 구성',
  sizeM2: '객실 크기(㎡)',
  photo: '객실 사진',
  ...SELLER_LABELS,
};

/** The name and label of a form item, in the given row of its list if it is in one. */
export function field(
  key: string,
  ...row: number[]
): { name: (string | number)[]; label?: string } {
  return { name: [...row, key], label: FIELD_LABELS[key] };
}

export const EMPTY_PACKAGE: PackageForm = {
  name: '',
  regType: 'PRIVATE',
  agency: '',
  programmeCode: null,
  hostId: null,
  region: '',
  city: null,
  address: '',
  composition: '',
  hashTag: '',
  guidance: '',
  caution: '',
  checkInTime: '15:00',
  checkOutTime: '11:00',
  instantBooking: false,
  included: '',
  parking: false,
  pets: false,
  photos: [],
  businesses: [],
  hostName: '',
  hostRepresentative: '',
  hostBusinessNo: '',
  hostAddress: '',
  hostPhone: '',
  hostEmail: '',
};

/** Negative, so that it can never name a saved row. */
const unsavedId = (): number => -Math.ceil(Math.random() * Number.MAX_SAFE_INTEGER);

export function newOption(): OptionForm {
  return {
    id: unsavedId(),
    name: '',
    price: '',
    capacity: null,
    defaultRooms: null,
    beds: '',
    sizeM2: null,
    photo: null,
  };
}

export function newBusiness(category: Category, address: string): BusinessForm {
  return {
    id: unsavedId(),
    category,
    name: '',
    address,
    detail: '',
    latitude: null,
    longitude: null,
    desks: null,
    monitors: null,
    meetingRooms: null,
    hours: '',
    wifiMbps: null,
    openAllDay: false,
    photos: [],
    options: [newOption()],
  };
}

type PackageRequest = RequestOf<'POST /api/console/packages'>['body'];

/** The casts pass on open sets as the server gave them; it checks them again. */
export function toRequest(form: PackageForm): PackageRequest {
  return {
    ...form,
    regType: form.regType as PackageRequest['regType'],
    businesses: form.businesses.map((business) => ({
      ...business,
      category: business.category as Category,
      options: business.options.map((option) => ({
        ...option,
        price: String(option.price).replace(/[,원\s]/g, ''),
      })),
    })),
  };
}
