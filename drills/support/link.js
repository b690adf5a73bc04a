import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A loopback proxy in front of a database, which can go silent as a pulled cable does: nothing gets
 * through, and neither end hears that the other has closed.
 */
export async function startLink(databaseUrl) {
  const target = new URL(databaseUrl);
  const pairs = new Set();
  let silencesNew = false;
  let trap;

  function silenceOpen() {
    for (const pair of pairs) pair.isSilent = true;
  }

  const proxy = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ host: target.hostname, port: target.port, allowHalfOpen: true });
    const pair = { sockets: [near, far], isSilent: silencesNew };
    pairs.add(pair);
    for (const [from, to] of [pair.sockets, pair.sockets.toReversed()]) {
      from.setNoDelay();
      from.on('data', (bytes) => {
        if (pair.isSilent) return;
        to.write(bytes);
        if (from === near && trap && bytes.includes(trap.text)) trap.spring();
      });
      for (const event of ['end', 'error']) from.on(event, () => pair.isSilent || to.end());
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: Object.assign(new URL(databaseUrl), { port: proxy.address().port }).href,
    /** New connections still work. */
    silenceOpen,
    /** Goes silent for good, just after a statement that holds `text` has reached the database. */
    cutAfter(text) {
      return new Promise((resolve) => {
        const spring = () => {
          [trap, silencesNew] = [undefined, true];
          resolve(silenceOpen());
        };
        trap = { text, spring };
      });
    },
    stop() {
      proxy.close();
      for (const { sockets } of pairs) for (const socket of sockets) socket.destroy();
    },
  };
}
