const APPS = [
  ['카카오톡', /KAKAOTALK/i],
  ['네이버 앱', /NAVER\(inapp/i],
  ['인스타그램', /Instagram/i],
  ['페이스북', /FBAN|FBAV|FB_IAB/],
  ['라인', /\bLine\//],
] as const;

/** The app whose embedded browser this is. Google refuses them all, and they ignore downloads. */
export function embeddingApp(userAgent: string): string | undefined {
  return APPS.find(([, pattern]) => pattern.test(userAgent))?.[0];
}

/** A link that asks the phone to open `url` in its own browser. */
export function outsideLink(userAgent: string, url: string): string {
  if (embeddingApp(userAgent) === '카카오톡') {
    return `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`;
  }
  if (!/Android/i.test(userAgent)) return `x-safari-${url}`;
  const [scheme, rest] = url.split(/:\/\/(.*)/);
  return `intent://${rest}#Intent;scheme=${scheme};end`;
}
