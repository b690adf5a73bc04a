import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderExtension } from '@workation/shared/testing/render-extension';
import { refusal } from '@workation/shared/testing/render-remote';
import routes from '../routes';

const review = (id, content) => ({
  ...{ id, content, authorName: '김**', rating: 4, wifi: 5, desk: 3 },
  ...{ photos: [], writtenOn: '2027-03-01', isEdited: false, reply: null },
});
const page = (content, more = {}) => ({
  ...{ content, last: true, number: 0, size: 5, totalPages: 1, totalElements: content.length },
  averages: content.length > 0 ? { rating: 4.25, wifi: 5, desk: 3 } : null,
  ...more,
});
const show = (reply) =>
  renderExtension(routes, 'mf-packages.detail', { replies: { 'GET /api/reviews': reply } });

test('a review that a newer one pushed onto the next page is shown once', async () => {
  const pages = [
    page([review(2, '<b>둘째</b>')], { last: false }),
    page([review(2, '<b>둘째</b>'), review(1, '첫째')]),
  ];
  await show(() => pages.shift());
  await userEvent.click(await screen.findByRole('button', { name: '후기 더 보기' }));
  await screen.findByText('첫째');
  expect(screen.getAllByText('<b>둘째</b>')).toHaveLength(1);
  expect(screen.queryByRole('button', { name: '후기 더 보기' })).toBeNull();
});

test.each([
  [/아직 후기가 없습니다/, page([])],
  [/후기를 불러오지 못했습니다/, refusal('COMMON-0007')],
])('with nothing to show it says %s', async (words, reply) => {
  await show(reply);
  expect(await screen.findByText(words)).toBeVisible();
});
