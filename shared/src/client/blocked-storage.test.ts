import { readToken, standInForBlockedStorage, storeToken } from '.';

const NAMES = ['sessionStorage', 'localStorage'];
const originals = NAMES.map((name) => [name, Object.getOwnPropertyDescriptor(window, name)]);
const refuse = () => {
  throw new DOMException('Access is denied for this document.', 'SecurityError');
};

afterEach(() => {
  jest.restoreAllMocks();
  for (const [name, original] of originals) Object.defineProperty(window, name, original);
});

test.each([
  ['named', () => NAMES.forEach((name) => Object.defineProperty(window, name, { get: refuse }))],
  ['written', () => jest.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse)],
])('a storage that cannot be %s is replaced for the life of the page', (_, block) => {
  block();
  expect(() => storeToken('token')).toThrow('denied');
  standInForBlockedStorage();
  storeToken('token');
  standInForBlockedStorage();
  expect([readToken(), localStorage.getItem('accessToken')]).toEqual(['token', null]);
  sessionStorage.clear();
  expect(readToken()).toBeNull();
});

test('a storage that works is left as it was', () => {
  const real = localStorage;
  real.setItem('savedEmail', 'member@example.com');
  standInForBlockedStorage();
  expect(localStorage).toBe(real);
  expect(Object.keys(real)).toEqual(['savedEmail']);
});
