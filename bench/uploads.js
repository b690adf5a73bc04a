import { setTimeout as sleep } from 'node:timers/promises';
import { SHUT_DOWN, query, startPostgres } from '../drills/support/postgres.js';
import { residentMegabytes } from './server/load.js';
import { report } from './server/report.js';
import { searchRequests } from './server/requests.js';
import { send, startMailServer, startSite } from './server/site.js';
import { PHOTO_TYPES, largestPhoto, largestWorkbook } from './uploads/files.js';

const AT_ONCE = 10;
const REST_MS = 5000;
const SAMPLE_MS = 40;

async function measure(site, name, { path, headers, bytes, mayAdd = Infinity }) {
  const pid = site.pid();
  const before = await residentMegabytes(pid);
  const began = performance.now();
  let [peak, slowest, isOver] = [before, 0, false];
  const watching = (async () => {
    for (; !isOver; await sleep(SAMPLE_MS)) peak = Math.max(peak, await residentMegabytes(pid));
  })();
  const searching = (async () => {
    for (const [search] = searchRequests(); !isOver; await sleep(100)) {
      const asked = performance.now();
      await send(site.url, search);
      slowest = Math.max(slowest, performance.now() - asked);
    }
  })();
  const uploads = Array.from({ length: AT_ONCE }, () => {
    const body = new FormData();
    body.append('files', new File([bytes], name));
    return send(site.url, { method: 'POST', path, headers, body });
  });
  await Promise.all([Promise.all(uploads).finally(() => (isOver = true)), watching, searching]);
  const seconds = Math.round((performance.now() - began) / 1000);
  await sleep(REST_MS);
  const after = await residentMegabytes(pid);

  const limit = Math.min(1000, before + mayAdd);
  const size = `${(bytes.length / 1e6).toFixed(1)} MB`;
  report(
    `Ten ${name} of ${size}`,
    `peak ${peak} MB, then ${after} MB`,
    `before: ${before} MB`,
    `${limit}, then 400`,
    peak <= limit && after < 400,
  );
  console.log(`  in ${seconds} s; the slowest search meanwhile took ${Math.round(slowest)} ms`);
}

/** Gives the site's first booking a subsidy, and so a roster. */
const grantSubsidy = (url) =>
  query(
    url,
    `insert into subsidy_programmes (code, name, agency, year, description, budget, rule)
    values ('bench', '가상 지원사업', '가상 재단', 2027, '', 0, '{}');
    insert into subsidy_grants (booking_id, programme_code, programme_name, rule, status, reasons,
      seats, paid_nights, costs, expected, held, deadline)
    values (1, 'bench', '가상 지원사업', '{}', '배정', '[]', 2, 2, '{}', 0, 0, current_date + 30)`,
  );

console.log('Uploads, ten at once');
const postgres = await startPostgres();
const mail = await startMailServer();
const site = await startSite(postgres, mail, 100);
await grantSubsidy(site.databaseUrl);
await measure(site, 'workbooks', {
  path: '/api/subsidy/bookings/1/roster',
  headers: site.guests[0],
  bytes: await largestWorkbook(),
  mayAdd: 200,
});
for (const type of PHOTO_TYPES) {
  const bytes = await largestPhoto(type);
  await measure(site, type, { path: '/api/console/photos', headers: site.operator, bytes });
}
await site.stop();
mail.stop();
await postgres.stop(SHUT_DOWN);
