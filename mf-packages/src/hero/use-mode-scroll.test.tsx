import { act, fireEvent, screen } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';

const wait = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));

beforeEach(async () => {
  const replies = { 'GET /api/package': { content: [], last: true } };
  await renderRemote(routes, { path: '/', replies });
  await routes.preload('/packages');
  jest.useFakeTimers();
  Object.assign(window, { scrollY: 400, scrollTo: jest.fn() });
  fireEvent.click(screen.getByText('모든 패키지 보기'));
});
afterEach(() => jest.useRealTimers());

test('package mode scrolls to the top after 1.2 s', async () => {
  await wait(1199);
  expect(scrollTo).not.toHaveBeenCalled();
  await wait(1);
  expect(scrollTo).toHaveBeenCalledWith(expect.objectContaining({ top: 0 }));
});

test('a visitor who has scrolled meanwhile stays where they are', async () => {
  fireEvent.scroll(window, { target: { scrollY: 350 } });
  await wait(5000);
  expect(scrollTo).not.toHaveBeenCalled();
});
