import { REGIONS, activityOf, nameOf, roomOf } from './data.js';

const DAY_MS = 86_400_000;
const SEARCHES = 1024;
/** More than a run can send, so that every booking is new. */
const BOOKINGS = 100_000;
const BOUNDARY = 'benchmark';

const inDays = (count) => new Date(Date.now() + count * DAY_MS).toISOString().slice(0, 10);

/** All different, so that no cache of replies could flatter the figure. */
export function searchRequests(more = () => ({})) {
  return Array.from({ length: SEARCHES }, (_, n) => {
    const ahead = 3 + (n % 167);
    const search = new URLSearchParams({
      destination: REGIONS[n % REGIONS.length],
      guests: 1 + (n % 4),
      checkIn: inDays(ahead),
      checkOut: inDays(ahead + 1 + (n % 3)),
      page: 0,
      size: 4,
      ...more(n),
    });
    return { path: `/api/package?${search}` };
  });
}

/** Over the first three pages, and counted, as the search page asks. */
const sorted = (n, sort) => ({ sort, page: Math.floor(n / 11) % 3, count: true });

/** The same searches, by the stay's total, up and down. */
export const sortedSearchRequests = () =>
  searchRequests((n) => sorted(n, n % 7 < 5 ? 'price,asc' : 'price,desc'));

export const netSearchRequests = () => searchRequests((n) => sorted(n, 'net,asc'));

/** One to seven nights, at any time in one of the next five months, by net price. */
export const flexibleSearchRequests = () =>
  searchRequests((n) => ({
    ...sorted(n, 'net,asc'),
    checkIn: '',
    checkOut: '',
    month: inDays(31 + (n % 127)).slice(0, 7),
    nights: 1 + (n % 7),
  }));

/** A visitor's first load of each kind of public page, mostly searches and packages. */
export function pageRequests({ packages }) {
  const others = ['/', '/packages', '/notice', '/subsidy'];
  return searchRequests().map(({ path }, n) => ({
    path: [
      path.replace('/api/package', '/search'),
      `/packages/${1 + ((n * 7919) % packages)}`,
      others[Math.floor(n / 3) % others.length],
    ][n % 3],
    headers: { Accept: 'text/html' },
  }));
}

/** Two nights in a room, and an activity, sent as a browser sends them. */
export function bookingRequests({ packages, guests }) {
  return Array.from({ length: BOOKINGS }, (_, n) => {
    const packageId = 1 + ((n * 7919) % packages);
    const ahead = 3 + (n % 167);
    const fields = [
      ['startDate', inDays(ahead)],
      ['endDate', inDays(ahead + 2)],
      ['headcount', 2],
      ['optionId', roomOf(packageId)],
      ['optionQuantity', 1],
      ['optionId', activityOf(packageId)],
      ['optionQuantity', 2],
      ['privacy', 'on'],
      ['proxy', 'on'],
    ].map(([name, value]) => `Content-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`);
    return {
      method: 'POST',
      path: `/api/booking/${packageId}`,
      headers: {
        ...guests[n % guests.length],
        'Content-Type': `multipart/form-data; boundary=${BOUNDARY}`,
        'Idempotency-Key': `benchmark-${n}`,
      },
      body: `${fields.map((field) => `--${BOUNDARY}\r\n${field}`).join('')}--${BOUNDARY}--\r\n`,
    };
  });
}

export const listRequests = ({ guests }) =>
  guests.map((headers) => ({ path: '/api/booking', headers }));

/** An operator's, which spans every host. */
export const inboxRequests = ({ operator }) =>
  ['approval', 'payment', 'all'].map((view) => ({
    path: `/api/console/bookings?view=${view}`,
    headers: operator,
  }));

/** An operator's, by everything that a guest at the desk may say, and today's list. */
export const deskRequests = ({ operator }) =>
  Array.from({ length: 16 }, (_, n) => 100 + n * 97)
    .flatMap((id) => {
      const [name, phone] = [nameOf(id), `0100${String(id).padStart(7, '0')}`];
      return [
        '',
        name,
        name.slice(1),
        name[0],
        `guest${id}@example.com`,
        phone,
        phone.slice(-4),
        id,
      ];
    })
    .map((q) => ({
      path: `/api/console/desk/bookings?${new URLSearchParams({ q })}`,
      headers: operator,
    }));
