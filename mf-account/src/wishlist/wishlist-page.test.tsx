import { screen } from '@testing-library/react';
import { refusal } from '@workation/shared/testing/render-remote';
import { open, press } from '../screens.fixture';

const TOGGLE = 'POST /api/wishlist/{packageId}';
const WISH = {
  packageId: 7,
  packageName: '바다 워케이션',
  price: 99_000,
  regType: 'GOVERNMENT',
  region: '강원',
  city: '속초',
  files: [],
};
const REMOVE = '바다 워케이션 위시리스트에서 삭제';

const openWith = (toggle) =>
  open('/mypage/wishlist', { replies: { 'GET /api/wishlist': [WISH], [TOGGLE]: toggle } });

test('a card links to its package, and its heart removes it', async () => {
  const { sent } = await openWith({ wishlist: false });
  const card = screen.getByRole('link', { name: /바다 워케이션/ });
  expect(card).toHaveAttribute('href', '/packages/7');
  expect(card).toHaveTextContent(/99,000원~.*3% 별도/);

  await press(REMOVE);
  expect(sent(TOGGLE)).toMatchObject([
    { params: { packageId: '7' }, query: { wishlist: 'false' } },
  ]);
  expect(screen.getByText('위시리스트가 비어 있습니다.')).toBeVisible();
});

test('a failed removal keeps the card', async () => {
  await openWith(refusal('COMMON-0007'));
  await press(REMOVE);
  expect(screen.getByText(/서비스에 잠시 연결할 수 없습니다/)).toBeVisible();
  expect(screen.getByRole('heading', { name: '바다 워케이션' })).toBeVisible();
});
