import fc from 'fast-check';
import { visitMinutes } from './checkins';
import { timeInSeoul } from './dates';

test('two times on the clock give the length of any visit of up to a day', () => {
  const minute = fc.integer({ min: 0, max: 40_000_000 });
  const clockAt = (minutes) => timeInSeoul(new Date(minutes * 60_000));
  fc.assert(
    fc.property(minute, fc.integer({ min: 1, max: 24 * 60 }), (start, length) => {
      expect(visitMinutes(clockAt(start), clockAt(start + length))).toBe(length);
    }),
    { seed: 1900 },
  );
});
