import fc from 'fast-check';
import { REGIONS, findRegion, formatPlace, parseDestination } from './regions';

test.each([
  ['강원', '강원', null, null],
  ['강원특별자치도 속초시', '강원', '속초', null],
  ['  강원도,  양양군 ', '강원', '양양', null],
  ['강원 강릉'.normalize('NFD'), '강원', '강릉', null],
  ['강원 전체', '강원', null, null],
  ['서귀포', '제주', '서귀포시', null],
  ['제주', '제주', null, null],
  ['제주시', '제주', '제주시', null],
  ['울릉군', '도서', '울릉도', null],
  ['부산광역시 해운대', '부산', null, '해운대'],
  ['강원속초', '강원', '속초', null],
  ['여수밤바다', '전남', '여수', '밤바다'],
  ['충청남도보령시서해노을로', '충남', '보령', '서해노을로'],
  ['속초시장', '강원', '속초', '시장'],
  ['한옥 스테이', null, null, '한옥 스테이'],
  ['전국', null, null, null],
  ['', null, null, null],
])('reads "%s"', (typed, region, city, keyword) => {
  expect(parseDestination(typed)).toEqual({ region, city, keyword });
});

test('reads back every place that the picker can write', () => {
  for (const { name, cities } of REGIONS) {
    for (const city of [null, ...cities]) {
      const place = { region: name, city, keyword: null };
      expect(parseDestination(formatPlace(name, city))).toEqual(place);
    }
  }
});

test('names only listed regions as neighbours', () => {
  const unknown = REGIONS.flatMap(({ neighbours }) => neighbours).filter((n) => !findRegion(n));
  expect(unknown).toEqual([]);
});

test('gives a city only with its own region, whatever is typed', () => {
  const names = REGIONS.flatMap(({ name, cities, aliases }) => [name, ...cities, ...aliases]);
  const words = fc.array(fc.oneof(fc.constantFrom(...names), fc.string({ unit: 'binary' })));
  fc.assert(
    fc.property(words, (typed) => {
      const { region, city } = parseDestination(typed.join(' '));
      return city === null || findRegion(region).cities.includes(city);
    }),
    { seed: 1 },
  );
});
