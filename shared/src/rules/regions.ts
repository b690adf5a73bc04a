import { cleanText } from './text';

export interface Region {
  name: string;
  cities: readonly string[];
  /** Official and older names that people also type. */
  aliases: readonly string[];
  /** Where else to look when nothing matches here, nearest first. */
  neighbours: readonly string[];
}

export const ALL_REGIONS = '전국';
export const DEFAULT_REGION = '강원';

const words = (text: string): string[] => text.split(' ').filter(Boolean);

function region(name: string, cities: string, aliases: string, neighbours: string): Region {
  return { name, cities: words(cities), aliases: words(aliases), neighbours: words(neighbours) };
}

/** In the order of the region picker, which puts 전국 before them. */
export const REGIONS: readonly Region[] = [
  region('서울', '강남 홍대 잠실', '서울시 서울특별시', '경기 인천 강원'),
  region('경기', '가평 양평 수원', '경기도', '서울 인천 강원'),
  region('강원', '속초 강릉 평창 춘천 양양 홍천', '강원도 강원특별자치도', '경기 충북 경북'),
  region('충북', '청주 단양', '충청북도', '충남 대전 강원'),
  region('충남', '대천 보령', '충청남도', '대전 충북 전북'),
  region('경북', '경주 포항 안동', '경상북도', '대구 울산 강원'),
  region('경남', '통영 거제 진주', '경상남도', '부산 울산 전남'),
  region('전북', '전주 군산', '전라북도 전북특별자치도', '전남 충남 광주'),
  region('전남', '여수 순천 목포', '전라남도', '광주 전북 경남'),
  region('제주', '제주시 서귀포시', '제주도 제주특별자치도', '전남 부산 경남'),
  region('도서', '울릉도 독도', '도서지역 섬', '경북 강원 제주'),
  region('부산', '', '부산시 부산광역시', '경남 울산 경북'),
  region('대구', '', '대구시 대구광역시', '경북 경남 울산'),
  region('인천', '', '인천시 인천광역시', '서울 경기 충남'),
  region('광주', '', '광주시 광주광역시', '전남 전북 경남'),
  region('대전', '', '대전시 대전광역시', '세종 충남 충북'),
  region('울산', '', '울산시 울산광역시', '부산 경북 경남'),
  region('세종', '', '세종시 세종특별자치시', '대전 충북 충남'),
];

/** All null means anywhere. */
export interface Place {
  region: string | null;
  city: string | null;
  /** Words that name no listed place, to be looked for in the packages themselves. */
  keyword: string | null;
}

export function findRegion(word: string): Region | undefined {
  return REGIONS.find(({ name, aliases }) => name === word || aliases.includes(word));
}

/** 속초시, 양양군 and 강남구 are 속초, 양양 and 강남; 서귀포 is 서귀포시. */
function findCity({ cities }: Region, word: string): string | undefined {
  const stem = word.replace(/[시군구]$/, '');
  return cities.find((city) => [word, stem, `${stem}시`, `${stem}도`].includes(city));
}

const PLACE_NAMES = REGIONS.flatMap(({ name, aliases, cities }) => [name, ...aliases, ...cities])
  .filter((name) => name.length > 1)
  .sort((a, b) => b.length - a.length);
/** A city's own ending belongs to it, but not the 시 of 속초시장. */
const LEADING_PLACE = new RegExp(`^(${PLACE_NAMES.join('|')})(?:[시군구](?=..|$))?`);

/** Puts back the spaces of `강원속초` and `여수밤바다`. */
function spaceOut([first, ...rest]: string[]): string[] {
  if (first === undefined) return [];
  const place = LEADING_PLACE.exec(first)?.[0];
  if (!place) return [first, ...rest];
  return [place, ...spaceOut([...words(first.slice(place.length)), ...rest])];
}

/** The listed cities that `city` stands for: 대천 is a part of 보령. */
export function citiesWithin(city: string): string[] {
  return city === '보령' ? [city, '대천'] : [city];
}

/** Reads a destination as the picker writes it (`강원 속초`) or as people type it. */
export function parseDestination(typed: string): Place {
  const typedWords = words(cleanText(typed).replace(/[\s,]+/g, ' '));
  let rest = spaceOut(typedWords.filter((word) => word !== ALL_REGIONS && word !== '전체'));
  const named = findRegion(rest[0] ?? '');
  if (named) rest = rest.slice(1);

  const word = rest[0] ?? '';
  const home = named ?? REGIONS.find((candidate) => findCity(candidate, word));
  const city = home && findCity(home, word);
  if (city) rest = rest.slice(1);
  return { region: home?.name ?? null, city: city ?? null, keyword: rest.join(' ') || null };
}

/** `강원 속초`, or the region alone. */
export function formatPlace(regionName: string, city: string | null): string {
  return city ? `${regionName} ${city}` : regionName;
}
