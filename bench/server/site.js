import { SMTPServer } from 'smtp-server';
import { freePort } from '../../drills/support/daemon.js';
import { createServer, productionSettings, workation } from '../../drills/support/workation.js';
import { OPERATOR_EMAIL, emailOf, seedBookings, seedCatalog } from './data.js';
import { bookingRequests } from './requests.js';

const PASSWORD = 'benchmark-password';
const GUESTS = 20;

export async function startMailServer() {
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData: (stream, _, done) => stream.on('end', done).resume(),
  }).on('error', () => undefined);
  const port = await freePort();
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return { url: `smtp://127.0.0.1:${port}`, stop: () => server.close() };
}

/** Sends one of the benchmark's requests, and gives the reply's text. */
export async function send(url, { path, ...init }) {
  const response = await fetch(url + path, init);
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
  return text;
}

async function logIn(url, userId) {
  const body = JSON.stringify({ userId, userPwd: PASSWORD });
  const headers = { 'Content-Type': 'application/json' };
  const reply = await send(url, { method: 'POST', path: '/api/auth/login', headers, body });
  return { Authorization: `Bearer ${JSON.parse(reply).accessToken}` };
}

/** One production process, with its logs and mail on, over a database of this many packages. */
export async function startSite(postgres, mail, packages) {
  const DATABASE_URL = await postgres.createDatabase(`packages_${packages}`);
  const settings = productionSettings({ DATABASE_URL, SMTP_URL: mail.url, RATE_LIMIT: 'off' });
  const server = await createServer(settings, ['--no-bundled']);
  const { url } = server;
  const command = ['create-operator', '--email', OPERATOR_EMAIL];
  const { code, stderr } = await workation(command, { ...settings, PUBLIC_URL: url }, PASSWORD);
  if (code !== 0) throw new Error(stderr);
  await seedCatalog(DATABASE_URL, packages);
  await server.start();

  const guests = [];
  while (guests.length < GUESTS) guests.push(await logIn(url, emailOf(guests.length)));
  const site = {
    ...server,
    settings,
    databaseUrl: DATABASE_URL,
    packages,
    guests,
    operator: await logIn(url, OPERATOR_EMAIL),
  };
  await send(url, bookingRequests(site)[0]);
  await seedBookings(DATABASE_URL, packages);
  return site;
}
