import { screen } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';

test('a member with no wishes is told so', async () => {
  await renderRemote(routes, { path: '/reviews', replies: { 'GET /api/wishlist': [] } });
  expect(await screen.findByText('찜한 패키지가 없습니다')).toBeVisible();
});
