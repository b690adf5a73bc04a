import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { ChannelState, ReleaseOverview } from '@workation/shared/contracts/releases';
import { type Action, useAction } from '@workation/shared/forms/use-action';

const RELEASES_KEY = ['releases'];
const REFRESH_MS = 15_000;

export type Deployable = ReleaseOverview['deployables'][number];
export type PublishedVersion = Deployable['versions'][number];
export type PreviewLink = Reply<'POST /api/console/releases/{name}/preview'>;

export type Move =
  | { action: 'promote'; version: string }
  | { action: 'canary'; version: string; percent: number }
  | { action: 'rollback'; from: string };

/** Refreshes by itself, since an operator watches the error counts after a promotion. */
export function useReleases(): UseQueryResult<ReleaseOverview> {
  return useQuery({
    queryKey: RELEASES_KEY,
    queryFn: () => api('GET /api/console/releases'),
    refetchInterval: REFRESH_MS,
  });
}

function send(name: string, move: Move): Promise<ChannelState> {
  const params = { name };
  switch (move.action) {
    case 'promote':
      return api('POST /api/console/releases/{name}/promote', { params, body: move });
    case 'canary':
      return api('POST /api/console/releases/{name}/canary', { params, body: move });
    case 'rollback':
      return api('POST /api/console/releases/{name}/rollback', { params, body: move });
  }
}

export function useMove(name: string): Action<Move, ChannelState> {
  const queryClient = useQueryClient();
  return useAction({
    send: (move) => send(name, move),
    onSettled: () => queryClient.invalidateQueries({ queryKey: RELEASES_KEY }),
  });
}

/** Takes the version to preview. */
export function usePreviewLink(name: string): Action<string, PreviewLink> {
  return useAction({
    send: (version) =>
      api('POST /api/console/releases/{name}/preview', { params: { name }, body: { version } }),
  });
}
