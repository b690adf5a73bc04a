import { once } from 'node:events';
import { createServer } from 'node:http';
import { Outage } from './outage';
import { connectToBucket } from './s3-bucket';

test('a burst of failures is outlasted, and a lasting one is an outage', async () => {
  let failuresLeft = 4;
  const service = createServer((_, reply) => reply.writeHead(failuresLeft-- > 0 ? 500 : 200).end());
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${service.address().port}/bucket`;
  const bucket = connectToBucket({ url, region: 'any', accessKeyId: 'a', secretAccessKey: 'b' });
  try {
    expect((await bucket.send('PUT', 'file')).status).toBe(200);
    failuresLeft = Infinity;
    await expect(bucket.send('PUT', 'file')).rejects.toThrow(Outage);
  } finally {
    service.close();
  }
});
