import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { SetupError } from '@workation/api/platform';

/** Never an argument, which the process list and the shell's history would show. */
export async function askPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const noEcho = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: noEcho, terminal });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const { value, done } = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (done) throw new SetupError('No password was given: type it, or pipe it to this command.');
    return value;
  };
  try {
    const password = await ask('Password: ');
    if (!terminal || password === (await ask('Again: '))) return password;
    throw new SetupError('The two passwords differ: run the command again.');
  } finally {
    reader.close();
  }
}
