import { screen } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import { FACTS, summaryOf } from '../detail/package.fixture';
import routes from '../routes';

const STAY = 'guests=2&checkIn=2027-04-05&checkOut=2027-04-07';

const search = (query, content, suggestions) =>
  renderRemote(routes, {
    path: `/search?${query}`,
    replies: {
      'GET /api/package': { content, last: true },
      'GET /api/package/suggestions': suggestions,
    },
  });

test("a result shows the stay's total, and carries the search to its page", async () => {
  const stay = { nights: 2, rooms: 1, total: 205_979 };
  const { calls } = await search(`destination=강원&${STAY}`, [summaryOf({ stay })]);

  expect(await screen.findByRole('article')).toHaveTextContent('수수료 포함총 205,979원');
  expect(screen.getByRole('link')).toHaveAttribute('href', `/packages/7?${STAY}`);
  expect(calls[0].query).toMatchObject({
    destination: '강원',
    guests: '2',
    checkOut: '2027-04-07',
  });
});

test("the package opens with the card's rooms", async () => {
  const options = [
    { id: 1, quantity: 2 },
    { id: 2, quantity: 1 },
  ];
  await search(STAY, [summaryOf({ stay: { nights: 2, rooms: 3, total: 782_758, options } })]);
  expect(await screen.findByRole('link')).toHaveAttribute(
    'href',
    `/packages/7?${STAY}&options=1x2_2x1`,
  );
});

test('searching again keeps the sort and the filter, and starts at the first cards', async () => {
  await search(`destination=강원&${STAY}&sort=price,asc&subsidised=true&shown=8`, [summaryOf()]);
  await screen.findByRole('article');
  const fields = Object.fromEntries(new FormData(screen.getByRole('search')));
  expect(fields).toMatchObject({ destination: '강원', sort: 'price,asc', subsidised: 'true' });
  expect(fields.shown).toBeUndefined();
});

test("the Work Station tab shows each office's facts", async () => {
  await search('type=OFFICE', [summaryOf({ officeFacts: { ...FACTS, name: '파도 오피스' } })]);
  expect(await screen.findByRole('article')).toHaveTextContent(
    /파도 오피스.*좌석20석모니터10대회의실없음운영 시간24시간/,
  );
});

test('an office whose rooms are full says so', async () => {
  await search(`type=OFFICE&${STAY}`, [summaryOf()]);
  expect(await screen.findByRole('article')).toHaveTextContent('빈 객실이 없어');
});

test('with nothing found, each suggestion changes one thing', async () => {
  const dates = [{ checkIn: '2027-04-06', checkOut: '2027-04-08' }];
  await search(`destination=독도&${STAY}`, [], { dates, destinations: ['경북'] });
  const target = async (name) => decodeURI((await screen.findByText(name)).getAttribute('href'));

  expect(await target('경북')).toBe(`/search?destination=경북&${STAY}`);
  expect(await target('4월 6일 (화) ~ 4월 8일 (목)')).toBe(
    '/search?destination=독도&guests=2&checkIn=2027-04-06&checkOut=2027-04-08',
  );
});

test('a bookmark whose dates have passed searches without them, and says so', async () => {
  const { calls } = await search('guests=2&checkIn=2020-01-01&checkOut=2020-01-02', [summaryOf()]);
  await screen.findByRole('article');
  expect(screen.getByText(/오늘 이후여야 합니다. 날짜 없이/)).toBeVisible();
  expect(Object.keys(calls[0].query)).not.toContain('checkIn');
});
