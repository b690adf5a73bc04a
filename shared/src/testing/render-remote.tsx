import { act, render } from '@testing-library/react';
import { BrowserRouter, type Extension, HostProvider } from '@workation/shared/host';
import type { ComponentType } from 'react';
import { storeToken } from '../client';
import type { User } from '../contracts/auth';
import type { Site } from '../contracts/site';
import type { MenuEntry } from '../release/manifest';
import type { RemoteRoutes } from '../remote/define-routes';
import type { SlotName, SlotProps } from '../slots/props';
import { type FakeReplies, type RecordedCall, fakeNetwork } from './fake-network';
import { sampleSite } from '../remote/sample-site';

export { refusal } from './fake-network';

export const sampleUser: User = {
  name: '시험 회원',
  userId: 'member@example.com',
  userRole: 'MEMBER',
  profileImageUrl: null,
};

export interface Options {
  path: string;
  /** The navigation state that the page was opened with. */
  state?: unknown;
  /** Null for an anonymous visitor; otherwise laid over `sampleUser`. */
  user?: Partial<User> | null;
  site?: Partial<Site>;
  menus?: MenuEntry[];
  replies?: FakeReplies;
  /** What stands in this remote's slots. Any other slot shows its fallback. */
  slots?: { [Name in SlotName]?: ComponentType<SlotProps[Name]> };
}

/**
 * Renders a remote at `path` inside the real host provider, faking only the network. Today is
 * 2027-03-08, and `window.location` follows navigation.
 */
export async function renderRemote(
  { Routes, preload }: RemoteRoutes,
  { path, state, user = {}, site, menus = [], replies = {}, slots = {} }: Options,
): Promise<{ calls: RecordedCall[]; unmount(): void }> {
  const calls = fakeNetwork(replies);
  const extensions = Object.entries(slots as Record<string, ComponentType>).map(
    ([slot, Guest]): Extension => ({
      slot,
      remote: 'test',
      Mount: ({ props }) => <Guest {...props} />,
    }),
  );
  if (user) storeToken('test-token');
  history.replaceState({ usr: state }, '', path);
  await preload(location.pathname);
  const { unmount } = await act(async () =>
    render(
      <BrowserRouter>
        <HostProvider
          site={{ ...sampleSite, ...site }}
          menus={menus}
          extensions={extensions}
          initialUser={user && { ...sampleUser, ...user }}
        >
          <Routes />
        </HostProvider>
      </BrowserRouter>,
    ),
  );
  return { calls, unmount };
}
