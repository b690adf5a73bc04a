import type { PageSources, Services } from '../platform';

/** Kakao's loader fetches the rest of its script, and its tiles, from these hosts. */
const KAKAO_SCRIPTS = ['t1.daumcdn.net', 't1.kakaocdn.net'];
const KAKAO_PICTURES = ['*.daumcdn.net', '*.kakaocdn.net'];

/** The host of a tile template, where `{s}` stands for any subdomain. A bare path has none. */
function tileHosts(template: string): string[] {
  const origin = /^https?:\/\/[^/]+/.exec(template)?.[0];
  return origin ? [origin.replace('{s}', '*')] : [];
}

/** Tiles are allowed even with a Kakao key, since the page falls back to them. */
export function mapSources({ settings }: Services): PageSources {
  const tiles = tileHosts(settings.MAP_TILE_URL);
  if (!settings.KAKAO_MAP_KEY) return { 'img-src': tiles };
  const sdk = new URL(settings.KAKAO_MAP_SDK_URL).origin;
  return {
    'script-src': [sdk, ...KAKAO_SCRIPTS],
    'connect-src': [sdk],
    'img-src': [...tiles, ...KAKAO_PICTURES],
  };
}
