import { act, fireEvent, screen, within } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import routes from './routes';

/** Opens a page with time standing still, so that each specified delay can be measured exactly. */
export async function open(path, options = {}) {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const replies = { 'GET /api/auth/providers': [], ...options.replies };
  const opened = await renderRemote(routes, { ...options, path, replies });
  await settle();
  return { ...opened, sent: (name) => opened.calls.filter((call) => call.name === name) };
}

afterEach(() => jest.useRealTimers());

export const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));

/** Lets a chain of replies and renders finish, while no time passes. */
async function settle() {
  for (let turn = 0; turn < 6; turn++) await pass(0);
}

export function fill(values) {
  for (const [label, value] of Object.entries(values)) {
    fireEvent.change(screen.getByLabelText(label, { selector: 'input' }), { target: { value } });
  }
}

export async function press(name, scope = screen) {
  fireEvent.click(scope.getByRole('button', { name }));
  await settle();
}

/** The alert or confirm that is showing. */
export const question = () => document.querySelector('dialog');

export const answer = (name) => press(name, within(question()));
