import { screen, waitFor } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { FACTS, fill, press, summaryOf } from '../detail/package.fixture';
import routes from '../routes';

const pageOf = (ids, last) => ({
  content: ids.map((id) => summaryOf({ id, name: `패키지 ${id}` })),
  last,
});
const open = (list, options = {}) =>
  renderRemote(routes, {
    path: '/packages',
    ...options,
    replies: { 'GET /api/package': list, ...options.replies },
  });

test('더보기 adds the next four, keeps the list through a failure, and ends with the last', async () => {
  const replies = [pageOf([9, 8, 7, 6], false), refusal('COMMON-0007'), pageOf([6, 5], true)];
  const { calls } = await open(() => replies.shift());
  await screen.findByText('패키지 6');

  press('더보기');
  expect(await screen.findByRole('alert')).toHaveTextContent('잠시 후 다시');
  press('더보기');

  await waitFor(() => expect(screen.getByRole('link', { name: '패키지 5' })).toHaveFocus());
  expect(screen.getAllByRole('article')).toHaveLength(5);
  expect(screen.queryByText('더보기')).toBeNull();
  expect(calls.map(({ query }) => `${query.page}×${query.size}`)).toEqual(['0×4', '1×4', '1×4']);
  expect(location.search).toBe('?shown=8');
});

const catalogue = ({ query }) => {
  const [page, size] = [Number(query.page), Number(query.size)];
  return pageOf(
    Array.from({ length: size }, (_, index) => page * size + index + 1),
    false,
  );
};
const slicesOf = (calls) => calls.map(({ query }) => `${query.page}×${query.size}`);

test('the list comes back as long as the address says, and a new order starts again', async () => {
  const { calls } = await open(catalogue, { path: '/packages?shown=16' });
  await screen.findByText('패키지 14');
  press('더보기');
  await screen.findByText('패키지 20');
  expect(location.search).toBe('?shown=20');

  fill('정렬', 'price,asc');
  await waitFor(() => expect(screen.getAllByText(/^패키지 \d+$/)).toHaveLength(4));
  expect(slicesOf(calls)).toEqual(['0×16', '4×4', '0×4']);
  expect(location.search).toBe('?sort=price%2Casc');
});

test('a list longer than one reply comes back too', async () => {
  const { calls } = await open(catalogue, { path: '/packages?shown=108' });
  await screen.findByText('패키지 108');
  expect(slicesOf(calls)).toEqual(['0×100', '25×4', '26×4']);
});

test('a card says what its price leaves out, or that it has none', async () => {
  const content = [
    summaryOf({ id: 1 }),
    summaryOf({ id: 2, regType: 'PRIVATE' }),
    summaryOf({ id: 3, minPrice: null }),
  ];
  await open({ content, last: true });
  const [government, other, priceless] = await screen.findAllByRole('article');

  expect(government).toHaveTextContent(/99,990원~.*3% 별도.*#바다 #오피스/);
  expect(other).not.toHaveTextContent('3%');
  expect(priceless).toHaveTextContent('가격 정보 없음');
});

test('only a package with a programme speaks of a subsidy', async () => {
  const content = [summaryOf({ id: 1, programmeCode: 'sokcho-2027' }), summaryOf({ id: 2 })];
  await open({ content, last: true });
  const [subsidised, other] = await screen.findAllByRole('article');

  expect(subsidised).toHaveTextContent('정부 지원');
  expect(other).toHaveTextContent('공공 패키지 수수료 3% 별도');
  expect(other).not.toHaveTextContent('지원');
});

test('sorting and filtering ask the server, and stay in the address', async () => {
  const { calls } = await open(pageOf([], true));
  await screen.findByText('데이터가 없습니다.');
  fill('정렬', 'price,asc');
  press('지원금 패키지만');

  await waitFor(() =>
    expect(calls.at(-1).query).toMatchObject({ sort: 'price,asc', subsidised: 'true' }),
  );
  expect(location.search).toBe('?sort=price%2Casc&subsidised=true');
});

test('a card gives its net price, rating and work facts before its hashtags', async () => {
  const item = summaryOf({
    example: { nights: 3, netPerNight: 52_990 },
    rating: { average: 4.666, count: 3 },
    officeFacts: { ...FACTS, name: '오피스', wifiMbps: 500 },
    pets: true,
  });
  await open({ content: [item], last: true, totalElements: 1200 });

  expect(await screen.findByRole('article')).toHaveTextContent(
    /실부담 1박 52,990원~ 지원 대상 1명이 3박.*와이파이 500Mbps 모니터 반려동물 .*#바다/,
  );
  expect(screen.getByLabelText('평점 4.7점, 후기 3개')).toBeVisible();
  expect(screen.getByText('패키지 1,200개')).toBeVisible();
});

test('facts and prices go into the address, and one press clears them', async () => {
  const { calls } = await open(pageOf([], true), { path: '/packages?sort=rating' });
  await screen.findByText('데이터가 없습니다.');
  press('모니터');
  fill('와이파이 속도', '300');
  press('가격');
  fill('최저 가격 (원)', '200,000');
  fill('최고 가격 (원)', '100000원');
  press('적용');
  expect(screen.getByRole('alert')).toHaveTextContent('최저 가격이 최고 가격보다');
  fill('최저 가격 (원)', '');
  press('적용');

  const asked = { sort: 'rating', monitor: 'true', wifi: '300', maxPrice: '100000' };
  await waitFor(() => expect(calls.at(-1).query).toMatchObject(asked));
  expect(Object.fromEntries(new URLSearchParams(location.search))).toEqual(asked);
  expect(screen.getByRole('button', { name: '가격 100,000원 이하' })).toHaveFocus();
  press('조건 지우기');
  await waitFor(() => expect(location.search).toBe('?sort=rating'));
});

test('a filter that makes no sense is left out, and the page says so', async () => {
  const { calls } = await open(pageOf([1], true), { path: '/packages?wifi=fast&pets=true' });
  await screen.findByRole('article');
  expect(screen.getByText(/와이파이 속도는 .* 빼고 찾았습니다/)).toBeVisible();
  expect(calls[0].query).toEqual({ page: '0', size: '4', count: 'true', pets: 'true' });
});

test('a list that fails can be retried', async () => {
  const replies = [refusal('COMMON-0007'), pageOf([1], true)];
  await open(() => replies.shift());
  await screen.findByText('패키지를 불러오지 못했습니다');
  press('다시 시도');
  expect(await screen.findByText('패키지 1')).toBeVisible();
});

test('the heart goes back when the server refuses', async () => {
  const replies = { 'POST /api/wishlist/{packageId}': refusal('COMMON-0007') };
  await open(pageOf([1], true), { replies });
  await screen.findByText('패키지 1');
  press('패키지 1 위시리스트');

  await screen.findByText(/잠시 후 다시/);
  expect(await screen.findByRole('button', { name: /위시리스트/, pressed: false })).toBeVisible();
});

const WISH = 'POST /api/wishlist/{packageId}';
const grant = ({ query }) => ({ wishlist: query.wishlist === 'true' });
const wishes = (calls) =>
  calls.filter(({ name }) => name === WISH).map(({ query }) => query.wishlist);

test('three quick presses of the heart each ask for what it showed', async () => {
  const { calls } = await open(pageOf([1], true), { replies: { [WISH]: grant } });
  await screen.findByText('패키지 1');
  for (const pressed of [true, false, true]) {
    press('패키지 1 위시리스트');
    await screen.findByRole('button', { name: /위시리스트/, pressed });
  }
  await waitFor(() => expect(wishes(calls)).toEqual(['true', 'false', 'true']));
});

test("a visitor's heart leads to login, and is set on the way back", async () => {
  // /login belongs to another remote, and the router warns that it has no page here.
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  const visit = await open(pageOf([1, 2], true), { path: '/packages?subsidised=true', user: null });
  await screen.findByText('패키지 2');
  press('패키지 2 위시리스트');
  expect(location.pathname).toBe('/login');
  const path = new URLSearchParams(location.search).get('next');
  visit.unmount();

  const { calls } = await open(pageOf([1, 2], true), { path, replies: { [WISH]: grant } });
  await screen.findByText('위시리스트에 담았습니다.');
  expect(screen.getByRole('button', { name: /위시리스트/, pressed: true })).toHaveAccessibleName(
    /패키지 2/,
  );
  expect([wishes(calls), location.search]).toEqual([['true'], '?subsidised=true']);
});
