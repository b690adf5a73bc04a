const CHANNEL = 'workation:login';

/** `changed`: ask the server who is logged in. `ended`: nobody is, whatever the cookie says. */
export type LoginNews = 'changed' | 'ended';

interface Message {
  news: LoginNews;
  /** A channel also delivers to the sender's own page, which is known by when it opened. */
  from: number;
}

/** Some browsers refuse a channel where cookies are blocked, and their tabs then share no login. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel(CHANNEL);
  } catch {
    return null;
  }
}

export function tellOtherTabs(news: LoginNews): void {
  const channel = openChannel();
  channel?.postMessage({ news, from: performance.timeOrigin } satisfies Message);
  channel?.close();
}

export function hearOtherTabs(listener: (news: LoginNews) => void, signal?: AbortSignal): void {
  const channel = openChannel();
  channel?.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if (data.from !== performance.timeOrigin) listener(data.news);
  });
  signal?.addEventListener('abort', () => channel?.close());
}
