import fc from 'fast-check';
import { UnsecuredJWT } from 'jose';
import { createClock, deriveKeys } from '../platform';
import { readAccessToken, signAccessToken } from './access-token';

const services = { clock: createClock(), keyFor: deriveKeys('one secret') };

test('a token is read only by the server that signed it', async () => {
  const token = await signAccessToken(services, 'session');
  expect(readAccessToken(services, token)).toMatchObject({ sessionId: 'session' });
  expect(readAccessToken({ ...services, keyFor: deriveKeys('another') }, token)).toBeNull();
  expect(readAccessToken(services, new UnsecuredJWT({ sid: 'session' }).encode())).toBeNull();
});

test('any change to a token makes it unreadable', async () => {
  const token = await signAccessToken(services, 'session');
  const edits = fc.tuple(
    fc.nat(token.length),
    fc.nat(50),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(edits, ([at, removed, added]) => {
      const changed = token.slice(0, at) + added + token.slice(at + removed);
      fc.pre(changed !== token);
      expect(readAccessToken(services, changed)).toBeNull();
    }),
    { seed: 20270308 },
  );
});
