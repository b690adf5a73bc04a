import fc from 'fast-check';
import { sumOfficeHours } from './office-hours';

const MIDNIGHT = Date.parse('2027-03-08T00:00:00+09:00');
const [HOUR, DAY] = [60, 24 * 60];
const SEEDED = { seed: 308 };
const instant = (minute) => new Date(MIDNIGHT + minute * 60_000);
const LATER = instant(9 * DAY);

const scan = (div, minute, id, correctionReason = null) => ({
  id,
  div,
  scannedAt: instant(minute),
  correctionReason,
});

/** In the order recorded: `I19:00` is a scan, `O24:10` one on the next day, `O18:00*` a correction. */
const parse = (text) =>
  text.split(' ').map((word, id) => {
    const [, div, hour, minute, second, star] = /^(.)(\d+):(\d+)(?::(\d+))?(\*)?$/.exec(word);
    return scan(div, hour * HOUR + Number(minute) + (second ?? 0) / 60, id, star ? '확인' : null);
  });

/** Each day's minutes, with `!` where it is flagged. */
const read = (text, now = LATER) =>
  sumOfficeHours(parse(text), now)
    .map(({ day, minutes, missingOut }) => `${day.slice(8)}:${minutes}${missingOut ? '!' : ''}`)
    .join(' ');

test.each([
  ['an evening that ends past midnight', 'I19:00 O24:10 I33:00 O42:00', '08:310 09:540'],
  ['a forgotten scan out', 'I19:00 I33:00 O42:00', '08:0! 09:540'],
  ['a night between two scans', 'I19:00 O33:00', '08:0!'],
  ['a lone scan at night, then the morning', 'I24:10 O33:00', '09:0!'],
  ['a morning that seems to last until 02:00', 'I09:00 O26:00', '08:0!'],
  ['a long day within itself', 'I06:00 O23:30', '08:1050'],
  ['an early start', 'I04:30 O09:30', '08:300'],
  ['a scan at dawn that may have been the way out', 'I19:00 I28:30 O35:00', '08:0! 09:0!'],
  ['that dawn, once the evening is corrected', 'I19:00 I28:30 O35:00 O22:00*', '08:180 09:390'],
  ['that dawn, corrected as the way out', 'I19:00 I28:30 O35:00 O28:30*', '08:570 09:0!'],
  ['a lone scan corrected to be the way out', 'I18:00:25 I09:00* O18:00*', '08:540'],
  ['a missed morning scan', 'I12:00:09 O13:00 I18:00 I09:00* O12:00*', '08:480'],
  ['a scan in just after a correction', 'I09:00 O13:00* I13:00:40 O18:00:40', '08:540'],
  ['an arrival corrected to be earlier', 'I10:00 O18:00 I09:00*', '08:540'],
  ["the first release's way out past midnight", 'I19:00 I24:10 O33:00 I42:00', '08:310 09:540'],
  ['the same, with no scan after the morning', 'I19:00 I24:10 O33:00', '08:310 09:0!'],
  ['the same, continued by this release', 'I19:00 I24:10 O33:00 O42:00', '08:310 09:540'],
])('%s', (_, scans, expected) => {
  expect(read(scans)).toBe(expected);
});

test('a visit goes on past midnight, and is flagged from 04:00', () => {
  const at = (minute) => sumOfficeHours(parse('I19:00'), instant(minute));
  expect(at(DAY + 10)).toMatchObject([{ ongoingMinutes: 310, minutes: 0, missingOut: false }]);
  expect(at(DAY + 4 * HOUR)).toMatchObject([{ ongoingMinutes: 0, missingOut: true }]);
});

const total = (scans) => sumOfficeHours(scans, LATER).reduce((sum, day) => sum + day.minutes, 0);
const times = (max) =>
  fc.uniqueArray(fc.nat(max), { minLength: 1 }).map((all) => all.toSorted((a, b) => a - b));
const anyScans = (minutes) =>
  fc.tuple(...minutes.map((at, id) => fc.constantFrom('I', 'O').map((div) => scan(div, at, id))));

/** What a door stores for these times, given its idea of who is inside. */
const atDoor = (minutes, isInside) =>
  minutes.reduce((scans, at, id) => [...scans, scan(isInside(scans, at) ? 'O' : 'I', at, id)], []);
const byThisRelease = (scans, at) =>
  sumOfficeHours(scans, instant(at)).some(({ openSince }) => openSince);

test('by day, a minute counts when the last scan was in and a scan out followed', () => {
  const daytime = times(18 * HOUR - 1).map((all) => all.map((at) => at + 6 * HOUR));
  fc.assert(
    fc.property(daytime.chain(anyScans), (scans) => {
      const end = scans.findLast(({ div }) => div === 'O')?.scannedAt ?? 0;
      const counted = Array.from({ length: DAY }, (_, minute) => instant(minute)).filter(
        (at) => at < end && scans.findLast(({ scannedAt }) => scannedAt <= at)?.div === 'I',
      );
      expect(total(scans)).toBe(counted.length);
    }),
    SEEDED,
  );
});

test('without a correction, no time between two scans counts if it holds 04:00', () => {
  fc.assert(
    fc.property(times(3 * DAY).chain(anyScans), (scans) => {
      const minutes = scans.map(({ scannedAt }) => (scannedAt - MIDNIGHT) / 60_000);
      const nightOf = (minute) => Math.floor((minute - 4 * HOUR) / DAY);
      const awake = minutes
        .slice(1)
        .map((at, i) => (nightOf(at) === nightOf(minutes[i]) ? at - minutes[i] : 0));
      expect(total(scans)).toBeLessThanOrEqual(awake.reduce((a, b) => a + b, 0));
    }),
    SEEDED,
  );
});

/** Days of whole visits between 10:00 and 02:00, as the times at which the door was passed. */
const workingDays = fc
  .array(times(16 * HOUR - 1), { minLength: 1, maxLength: 4 })
  .map((days) =>
    days.flatMap((all, day) => all.slice(all.length % 2).map((at) => day * DAY + 10 * HOUR + at)),
  );
const worked = (minutes) => minutes.reduce((sum, at, i) => sum + (i % 2 ? at : -at), 0);

test('whoever scans at every passing gets exactly their time, whichever release stored it', () => {
  const byFirstRelease = (scans, at) =>
    scans.at(-1)?.div === 'I' && scans.at(-1).scannedAt >= instant(at - (at % DAY));
  fc.assert(
    fc.property(workingDays, fc.constantFrom(byThisRelease, byFirstRelease), (minutes, door) => {
      const scans = atDoor(minutes, door);
      expect(total(scans)).toBe(worked(minutes));
      expect(sumOfficeHours(scans, LATER).filter(({ missingOut }) => missingOut)).toEqual([]);
      expect(total(scans.toReversed())).toBe(total(scans));
    }),
    SEEDED,
  );
});

test('one missed scan always raises a flag', () => {
  const passings = workingDays.filter((minutes) => minutes.length > 0);
  fc.assert(
    fc.property(passings, fc.nat(), (minutes, pick) => {
      const scans = atDoor(minutes.toSpliced(pick % minutes.length, 1), byThisRelease);
      expect(sumOfficeHours(scans, LATER).some(({ missingOut }) => missingOut)).toBe(true);
    }),
    SEEDED,
  );
});
