import fc from 'fast-check';
import { MIN_FAILED_VISITORS, VISITORS_PER_CLIENT, isClearlyWorse, tally } from './verdict';

const of = (failed, visitors) => ({ failed, visitors });
const check = (...property) => fc.assert(fc.property(...property), { seed: 13, numRuns: 300 });

test.each([
  ['every one of ten fails', of(10, 10), of(0, 90), true],
  ['nobody is left on the live version', of(10, 10), of(0, 0), true],
  ['a fifth fails', of(20, 100), of(9, 900), true],
  ['nine fail', of(9, 9), of(0, 90), false],
  ['one in fifty fails', of(200, 10_000), of(0, 90_000), false],
  ['a difference could be chance', of(10, 100), of(36, 900), false],
  ['an outage fails both', of(100, 100), of(880, 900), false],
])('%s', (_, canary, live, stops) => {
  expect(isClearlyWorse(canary, live)).toBe(stops);
});

test('a few addresses never stop a canary, however many visitors they pose as', () => {
  const maxLength = MIN_FAILED_VISITORS / VISITORS_PER_CLIENT - 1;
  check(fc.array(fc.integer({ min: 1, max: 10_000 }), { maxLength }), (counts) => {
    const forged = counts.map((count, index) => ({ client: `c${index}`, ...of(count, count) }));
    expect(isClearlyWorse(tally(forged), of(0, 0))).toBe(false);
  });
});

test('a canary whose rate is no higher than the live one is never stopped', () => {
  const sample = fc
    .tuple(fc.nat(500), fc.integer({ min: 1, max: 500 }))
    .map(([failed, fine]) => of(failed, failed + fine));
  check(sample, sample, (a, b) => {
    const [better, worse] = [a, b].sort((x, y) => x.failed / x.visitors - y.failed / y.visitors);
    expect(isClearlyWorse(better, worse)).toBe(false);
  });
});
