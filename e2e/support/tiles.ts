import { once } from 'node:events';
import { createServer } from 'node:http';

const TILE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="#dde8dc" d="M0 0h1v1H0z"/></svg>';

/** A map tile provider. Routing tiles in the browser would slow every request and turn off its cache. */
export async function serveTiles() {
  const server = createServer((_, response) =>
    response.writeHead(200, { 'Content-Type': 'image/svg+xml' }).end(TILE),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/tiles/{z}/{x}/{y}.png`,
    close: () => server.close(),
  };
}
