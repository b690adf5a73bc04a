import { screen } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import { FACTS, fill, press, summaryOf } from '../detail/package.fixture';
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

  expect(await screen.findByRole('article')).toHaveTextContent(
    '총 205,979원2박 · 객실 1개 · 공공 패키지 수수료 3% 포함',
  );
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

test('the Work Station tab quotes desks, with or without dates', async () => {
  const desk = { name: '자유석 1일권', price: 10_000 };
  const passes = { name: desk.name, quantity: 4 };
  const stay = { nights: 2, guests: 2, rooms: 0, passes, total: 41_200 };
  await search('type=OFFICE', [summaryOf({ desk, stay }), summaryOf({ id: 8, desk })]);
  const [dated, undated] = await screen.findAllByRole('article');

  expect(dated).toHaveTextContent('총 41,200원2명 × 2일 · 자유석 1일권 4개');
  expect(undated).toHaveTextContent('10,000원~ 자유석 1일권');
  expect(undated).not.toHaveTextContent('1박');
});

test('a flexible result shows the dates found and its net price, and opens on them', async () => {
  const stay = {
    ...{ checkIn: '2027-04-05', checkOut: '2027-04-09', nights: 4, guests: 2, rooms: 1 },
    ...{ total: 329_600, subsidy: 200_000, net: 129_600, options: [{ id: 1, quantity: 1 }] },
  };
  const { calls } = await search('guests=2&month=2027-04&nights=4', [summaryOf({ stay })]);

  expect(await screen.findByRole('article')).toHaveTextContent(
    /실부담 129,600원 총 329,600원4월 5일 \(월\) ~ 4월 9일 \(금\).*2명 모두 지원 대상일 때/,
  );
  expect(screen.getByRole('link')).toHaveAttribute(
    'href',
    '/packages/7?guests=2&checkIn=2027-04-05&checkOut=2027-04-09&options=1x1',
  );
  expect(calls[0].query).toMatchObject({ month: '2027-04', nights: '4' });
});

test("날짜 미정 sends a month in place of dates, and drops a limit on one night's price", async () => {
  await search('destination=제주&guests=2&monitor=true&maxPrice=90000', [summaryOf()]);
  await screen.findByRole('article');
  press('날짜 미정');
  fill('여행 월', '2027-05');
  fill('숙박 일수', '4');
  expect(Object.fromEntries(new FormData(screen.getByRole('search')))).toEqual({
    ...{ destination: '제주', guests: '2', type: 'ACCOMMODATION' },
    ...{ month: '2027-05', nights: '4', monitor: 'true' },
  });
});

test('a month that has passed is left out, and the page says so', async () => {
  const { calls } = await search('month=2020-02&nights=4', [summaryOf()]);
  await screen.findByRole('article');
  expect(screen.getByText(/이번 달 이후여야 합니다. 날짜 없이/)).toBeVisible();
  expect(Object.keys(calls[0].query)).not.toContain('month');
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
