import { once } from 'node:events';
import { createServer } from 'node:net';
import { checkPortIsFree } from './port';

test('a port in use is refused in one sentence, and accepted once it is free', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const settings = { HOST: '127.0.0.1', PORT: other.address().port };
  await expect(checkPortIsFree(settings)).rejects.toThrow(/in use: .* set PORT to a free port\.$/);
  await once(other.close(), 'close');
  await expect(checkPortIsFree(settings)).resolves.toBeUndefined();
});
