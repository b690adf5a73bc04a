import fc from 'fast-check';
import { destinationAt, keptDestination, withDestination } from './destination';

const SITE = 'https://site.example';
const at = (address) => destinationAt(new URL(address, SITE));

test.each([
  ['/packages/3?checkIn=2027-03-10&guests=2#map', '/packages/3?checkIn=2027-03-10&guests=2#map'],
  ['/join/invitation?token=abc', '/join/invitation?token=abc'],
  ['/login?next=%2Fqna%3Fpage%3D2', '/qna?page=2'],
  ['/verify?token=secret', '/'],
  ['/password/reset?token=secret', '/'],
  ['/join?next=//elsewhere.example', '/'],
])('from %s, logging in leads to %s', (address, destination) => {
  expect(at(address)).toBe(destination);
});

test('a destination never leaves the site, and survives any number of steps', () => {
  const piece = fc.constantFrom('/', '\\', '.', '..', '\t', '@', ':', '?', '&', '#', '%2f', 'a.b');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const next = keptDestination(`/${pieces.join('')}`);
      expect(new URL(next, SITE).origin).toBe(SITE);
      expect(at(withDestination('/join', at(withDestination('/login', next))))).toBe(next);
    }),
    { seed: 11 },
  );
});

test('the server keeps no destination that a cookie could not hold', () => {
  expect(keptDestination(`/${'a'.repeat(1999)}`)).toHaveLength(2000);
  expect(keptDestination(`/${'a'.repeat(2000)}`)).toBe('/');
});
