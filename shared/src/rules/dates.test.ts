import fc from 'fast-check';
import {
  addDays,
  dayInSeoul,
  daysBetween,
  formatDay,
  formatDeadline,
  formatInstant,
  isDay,
  nightsOf,
  startOfDayInSeoul,
  stayProblem,
} from './dates';

const instants = fc.date({
  min: new Date('2000-01-01'),
  max: new Date('2098-01-01'),
  noInvalidDate: true,
});
const check = (property) => fc.assert(property, { seed: 9 });

test("the day in Seoul agrees with the platform's time zone data", () => {
  const seoul = new Intl.DateTimeFormat('sv-SE', { timeZone: 'Asia/Seoul' });
  check(fc.property(instants, (instant) => dayInSeoul(instant) === seoul.format(instant)));
});

test('a day in Seoul starts at its own midnight and not a moment sooner', () => {
  check(
    fc.property(instants.map(dayInSeoul), (day) => {
      const start = startOfDayInSeoul(day);
      expect(dayInSeoul(start)).toBe(day);
      expect(dayInSeoul(new Date(start.getTime() - 1))).toBe(addDays(day, -1));
    }),
  );
});

test('a stay has one distinct night for each day before check-out', () => {
  check(
    fc.property(instants.map(dayInSeoul), fc.integer({ min: 1, max: 30 }), (checkIn, count) => {
      const checkOut = addDays(checkIn, count);
      const nights = nightsOf(checkIn, checkOut);
      expect([daysBetween(checkIn, checkOut), new Set(nights).size]).toEqual([count, count]);
      expect(nights.every((night) => isDay(night) && night >= checkIn && night < checkOut)).toBe(
        true,
      );
    }),
  );
});

test.each([
  '2027-02-29',
  '2027-13-01',
  '2027-4-1',
  '20270401',
  '2027-04-01T00:00',
  '1899-12-31',
  '2100-01-01',
  '',
])('"%s" is not a day', (text) => expect(isDay(text)).toBe(false));

test.each([
  ['2027-03-08', '2027-03-09', null],
  ['2027-03-07', '2027-03-09', 'past'],
  ['2027-03-09', '2027-03-09', 'not-after-check-in'],
  ['2027-03-09', '2027-04-08', null],
  ['2027-03-09', '2027-04-09', 'too-long'],
  ['2028-03-07', '2028-03-08', null],
  ['2028-03-08', '2028-03-09', 'too-far'],
])('a stay from %s to %s has the problem %s', (checkIn, checkOut, problem) => {
  expect(stayProblem(checkIn, checkOut, '2027-03-08')).toBe(problem);
});

test('days and instants read in Korean, in Seoul time', () => {
  expect(formatDay('2027-05-30')).toBe('5월 30일 (일)');
  expect(formatInstant('2027-12-31T15:04:00Z')).toBe('2028. 1. 1. 00:04');
});

test('a deadline reads as the last minute that is wholly in time, in Seoul', () => {
  expect(formatDeadline('2027-03-20T15:00:00Z')).toBe('3월 20일 (토) 23:59까지');
  const instants = fc.date({
    min: new Date('2027-01-02'),
    max: new Date('2027-12-30'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(instants, (end) => {
      const [month, day, hour, minute] = formatDeadline(end).match(/\d+/g).map(Number);
      const spare = end - Date.UTC(2027, month - 1, day, hour - 9, minute + 1);
      return spare >= 0 && spare < 60_000;
    }),
    { seed: 11 },
  );
});
