import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Mail } from '@workation/api/platform';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface SmtpSink {
  url: string;
  close(): Promise<void>;
}

/** A real SMTP server on loopback that hands each mail to `receive` and delivers nothing. */
export async function startSmtpSink(receive: (mail: Mail) => unknown, port = 0): Promise<SmtpSink> {
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      const deliver = async (): Promise<void> => {
        const { subject = '', text = '' } = await PostalMime.parse(await buffer(stream));
        for (const { address } of envelope.rcptTo) await receive({ to: address, subject, text });
      };
      deliver().then(() => done(), done);
    },
  });
  // A client that hangs up is not the sink's problem.
  server.on('error', () => undefined);
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
