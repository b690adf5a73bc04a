import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { ChannelState, ReleaseOverview } from '@workation/shared/contracts/releases';
import { type Action, type Attempt, useAction } from '@workation/shared/forms/use-action';

const RELEASES_KEY = ['releases'];
const REFRESH_MS = 15_000;

export type Deployable = ReleaseOverview['deployables'][number];
export type PublishedVersion = Deployable['versions'][number];
export type PreviewLink = Reply<'POST /api/console/releases/{name}/preview'>;

export type Move =
  | { action: 'promote'; version: string }
  | { action: 'canary'; version: string; percent: number }
  | { action: 'rollback'; from: string }
  | { action: 'retire' };

/** Refreshes by itself, since an operator watches the error counts after a promotion. */
export function useReleases(): UseQueryResult<ReleaseOverview> {
  return useQuery({
    queryKey: RELEASES_KEY,
    queryFn: () => api('GET /api/console/releases'),
    refetchInterval: REFRESH_MS,
  });
}

/** A move, with the `revision` of the channel that the operator saw. */
type SeenMove = Move & { seen: number | undefined };

function send(name: string, body: SeenMove, { headers }: Attempt): Promise<ChannelState> {
  const params = { name };
  switch (body.action) {
    case 'promote':
      return api('POST /api/console/releases/{name}/promote', { params, body, headers });
    case 'canary':
      return api('POST /api/console/releases/{name}/canary', { params, body, headers });
    case 'retire':
      return api('POST /api/console/releases/{name}/retire', { params, body, headers });
    case 'rollback':
      return api('POST /api/console/releases/{name}/rollback', { params, body, headers });
  }
}

export function useMove(name: string): Action<SeenMove, ChannelState> {
  const queryClient = useQueryClient();
  return useAction({
    send: (move, attempt) => send(name, move, attempt),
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
