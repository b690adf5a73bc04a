import { z } from 'zod';
import { CATEGORY_LABELS, type Category, MAX_GUESTS } from '../../rules/catalog';
import { MAX_INCLUDED_ITEMS, MAX_INCLUDED_LENGTH, includedItems } from '../../rules/included';
import { MAX_PHOTOS, PICTURE_KEY } from '../../rules/photos';
import { MAX_PRICE } from '../../rules/price';
import { MAX_BUSINESSES, MAX_OPTIONS, MAX_ROOMS, SELLER_LABELS } from '../../rules/publishing';
import { REGIONS } from '../../rules/regions';
import { businessNumber, emailAddress, phoneNumber } from '../contact-fields';
import { blankOr, id, optionalText, requiredText, timeOfDay, wholeNumber } from '../fields';

const SINGLE_CATEGORIES = ['OFFICE', 'ACCOMMODATION'];

const text = (label: string, maxLength: number) => optionalText(label, maxLength).default('');

const orBlank = <Schema extends z.ZodType>(schema: Schema) => blankOr(schema).default(null);

const between = (label: string, min: number, max: number) =>
  wholeNumber(min, max, `${label} 항목은 ${min}~${max} 사이의 정수로 입력해 주세요.`);

const count = (label: string, min: number, max: number) => orBlank(between(label, min, max));

const yesOrNo = (label: string) => z.boolean(`${label} 여부가 올바르지 않습니다.`);

/** The bounds are Korea's, which also catches a swapped latitude and longitude. */
function coordinate(label: string, min: number, max: number) {
  const error = `${label}는 ${min}~${max} 사이의 숫자로 입력해 주세요.`;
  const typed = z.union([z.number(), z.string().transform(Number)], { error });
  return orBlank(typed.pipe(z.number({ error }).min(min, error).max(max, error)));
}

/** Names the saved row to change. Any number that names none of this package's adds a new row. */
const rowId = z.number().int().optional();

const picture = z.object({ key: z.string().regex(PICTURE_KEY) });

const photos = z
  .array(picture.extend({ alt: text('사진 설명', 100) }))
  .max(MAX_PHOTOS, `사진은 ${MAX_PHOTOS}장까지 올릴 수 있습니다.`)
  .default([]);

const option = z.object({
  id: rowId,
  name: requiredText('옵션 이름', 60),
  price: wholeNumber(0, MAX_PRICE, '가격은 0원 이상, 1,000만 원 이하의 정수로 입력해 주세요.'),
  capacity: count('정원', 1, MAX_GUESTS),
  defaultRooms: count('기본 객실 수', 0, MAX_ROOMS),
  /** Left out, these three stay as they are. */
  beds: blankOr(optionalText('침대 구성', 40)).optional(),
  sizeM2: blankOr(between('객실 크기', 1, 999)).optional(),
  photo: picture.nullable().optional(),
});

const business = z
  .object({
    id: rowId,
    category: z.enum(Object.keys(CATEGORY_LABELS) as Category[], '업체 종류를 골라 주세요.'),
    name: requiredText('업체 이름', 60),
    address: text('주소', 200),
    detail: text('상세 소개', 20_000),
    latitude: coordinate('위도', 32, 39),
    longitude: coordinate('경도', 124, 132),
    desks: count('좌석 수', 0, 9999),
    monitors: count('모니터 수', 0, 9999),
    meetingRooms: count('회의실 수', 0, 999),
    hours: text('운영 시간', 60),
    /** Left out, these two stay as they are. */
    wifiMbps: blankOr(between('와이파이 속도', 1, 10_000)).optional(),
    openAllDay: yesOrNo('24시간 출입').nullable().optional(),
    photos,
    options: z
      .array(option)
      .max(MAX_OPTIONS, `옵션은 업체마다 ${MAX_OPTIONS}개까지 만들 수 있습니다.`)
      .default([]),
  })
  .superRefine(({ category, latitude, longitude, options }, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if ((latitude === null) !== (longitude === null)) {
      refuse('위도와 경도를 함께 입력해 주세요.', latitude === null ? 'latitude' : 'longitude');
    }
    if (category !== 'ACCOMMODATION') return;
    options.forEach(({ capacity, defaultRooms }, index) => {
      if (capacity === null) refuse('객실 정원을 입력해 주세요.', 'options', index, 'capacity');
      if (defaultRooms === null)
        refuse('기본 객실 수를 입력해 주세요.', 'options', index, 'defaultRooms');
    });
  });

/** Tags may be typed with or without `#`, and apart by spaces or commas. */
function tidyHashTags(typed: string): string {
  const tags = new Set(typed.split(/[\s,#]+/).filter(Boolean));
  return [...tags].map((tag) => `#${tag}`).join(' ');
}

const included = optionalText('요금에 포함된 것', 4000)
  .overwrite((typed) => includedItems(typed).join('\n'))
  .refine(
    (typed) => includedItems(typed).length <= MAX_INCLUDED_ITEMS,
    `요금에 포함된 것은 ${MAX_INCLUDED_ITEMS}줄까지 적을 수 있습니다.`,
  )
  .refine(
    (typed) => includedItems(typed).every(({ length }) => length <= MAX_INCLUDED_LENGTH),
    `요금에 포함된 것은 한 줄에 ${MAX_INCLUDED_LENGTH}자까지 적을 수 있습니다.`,
  );

export const packageInput = z
  .object({
    name: requiredText('패키지 이름', 80),
    regType: z.enum(['GOVERNMENT', 'PRIVATE'], '등록 구분을 골라 주세요.').default('PRIVATE'),
    agency: text('운영 기관', 60),
    programmeCode: orBlank(optionalText('지원 사업', 40)),
    /** Left blank, it is the caller for a new package and stays as it is for a saved one. */
    hostId: orBlank(id),
    region: z.enum(
      REGIONS.map(({ name }) => name),
      '지역을 골라 주세요.',
    ),
    city: orBlank(optionalText('도시', 20)),
    address: text('대표 주소', 200),
    composition: text('구성', 200),
    hashTag: optionalText('해시태그', 400)
      .overwrite(tidyHashTags)
      .max(400, '해시태그는 400자까지 입력할 수 있습니다.')
      .default(''),
    guidance: text('이용 안내', 4000),
    caution: text('주의 사항', 4000),
    /** Left out, these six stay as they are. */
    checkInTime: blankOr(timeOfDay).optional(),
    checkOutTime: blankOr(timeOfDay).optional(),
    instantBooking: yesOrNo('바로 예약').optional(),
    parking: yesOrNo('주차 가능').optional(),
    pets: yesOrNo('반려동물 동반').optional(),
    included: included.optional(),
    photos,
    businesses: z
      .array(business)
      .max(MAX_BUSINESSES, `업체는 ${MAX_BUSINESSES}곳까지 넣을 수 있습니다.`)
      .refine(
        (all) =>
          SINGLE_CATEGORIES.every(
            (single) => all.filter(({ category }) => category === single).length <= 1,
          ),
        '숙소와 오피스는 한 곳씩만 넣을 수 있습니다.',
      )
      .default([]),
    hostName: text(SELLER_LABELS.hostName, 60),
    hostRepresentative: text(SELLER_LABELS.hostRepresentative, 40),
    hostBusinessNo: orBlank(businessNumber).transform((digits) => digits ?? ''),
    hostAddress: text(SELLER_LABELS.hostAddress, 200),
    hostPhone: orBlank(phoneNumber).transform((digits) => digits ?? ''),
    hostEmail: orBlank(emailAddress()).transform((address) => address ?? ''),
  })
  .refine(
    ({ region, city }) =>
      city === null || REGIONS.some(({ name, cities }) => name === region && cities.includes(city)),
    { error: '고른 지역에 없는 도시입니다.', path: ['city'] },
  )
  .refine(({ regType, programmeCode }) => regType === 'GOVERNMENT' || programmeCode === null, {
    error: '지원 사업은 정부·지자체 패키지에만 연결할 수 있습니다.',
    path: ['regType'],
  });

export type PackageInput = z.output<typeof packageInput>;
export type BusinessInput = z.output<typeof business>;
export type OptionInput = z.output<typeof option>;
