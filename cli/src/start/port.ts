import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Settings, SetupError } from '@workation/api/platform';

export function explainListenFailure(error: unknown, { HOST, PORT }: Settings): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new SetupError(
        `Port ${PORT} is already in use: stop the program that holds it, or set PORT to a free port.`,
      );
    case 'EACCES':
      return new SetupError(`This user may not listen on port ${PORT}: set PORT above 1023.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new SetupError(`${HOST} is not an address of this machine: correct or unset HOST.`);
    default:
      return error;
  }
}

/** Fails at once, instead of after the database has been prepared. */
export async function checkPortIsFree(settings: Settings): Promise<void> {
  const server = createServer((socket) => socket.destroy()).listen(settings.PORT, settings.HOST);
  await once(server, 'listening').catch((error: unknown) => {
    throw explainListenFailure(error, settings);
  });
  await once(server.close(), 'close');
}
