import type { Settings } from '@workation/api/platform';
import type { Boot, EarlyCall } from '@workation/shared/release/boot';
import { type RouteMatch, documentTitle } from '@workation/shared/release/routing';
import { EARLY_PICTURE_ID, FONT_STYLESHEET } from '@workation/shared/release/screens';
import type { Release } from '../releases';
import { firstScreen } from './first-screen';
import { escapeHtml, htmlDocument, jsonScript, meta } from './html';
import type { PageFacts } from './page-facts';
import { filesForRoute, filesToStart } from './route-files';
import { type OwnedRoute, dataPaths } from './route-match';

const DESCRIPTION = '숙소와 오피스, 식사와 체험까지. 일과 쉼을 한 번에 예약하는 워케이션.';
const NOT_FOUND_TITLE = '페이지를 찾을 수 없습니다';

export interface PageParts {
  settings: Settings;
  shell: Release;
  match: RouteMatch<OwnedRoute> | undefined;
  boot: Boot;
  facts: PageFacts;
  /** The first screen's stylesheets, by address. */
  styles: Map<string, string>;
  hasCachedFont: boolean;
  /** Markup that must run before anything else. */
  preamble?: string[];
}

function describePage({ settings, match, facts }: PageParts): string[] {
  const title = facts.title ?? match?.route.title ?? NOT_FOUND_TITLE;
  const description = facts.description ?? DESCRIPTION;
  const picture = facts.picture && new URL(facts.picture, settings.PUBLIC_URL).href;
  return [
    `<title>${escapeHtml(documentTitle(title))}</title>`,
    meta('name', 'description', description),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:site_name', '워케이션'),
    meta('property', 'og:title', title),
    meta('property', 'og:description', description),
    meta('property', 'og:image', picture),
  ];
}

function startData({ settings, shell, match, boot }: PageParts): string[] {
  const mayAsk = match && !boot.isKeptCopy && (match.route.access === 'public' || boot.hasSession);
  const early: EarlyCall[] = (mayAsk ? dataPaths(match) : []).map((path) => ({ path }));
  if (boot.hasSession) early.push({ path: '/api/auth/userInfo' });
  return [
    meta('name', 'api-origin', settings.API_ORIGIN),
    jsonScript('early-calls', early),
    `<script>${shell.manifest.screens.earlyScript ?? ''}</script>`,
  ];
}

function preload(url: string): string {
  return `<link rel="preload" as="${url.endsWith('.css') ? 'style' : 'script'}" href="${escapeHtml(url)}">`;
}

function preloadPicture({ match, facts: { srcSet } }: PageParts): string {
  if (!srcSet) return '';
  const sizes = escapeHtml(match?.route.picture?.sizes ?? '');
  return `<link id="${EARLY_PICTURE_ID}" rel="preload" as="image" fetchpriority="high" imagesrcset="${escapeHtml(srcSet)}" imagesizes="${sizes}">`;
}

function withPicture(screen: string, { srcSet }: PageFacts): string {
  if (!srcSet) return screen;
  return screen.replace(
    / data-early-picture\b/,
    (mark) => ` srcset="${escapeHtml(srcSet)}"${mark}`,
  );
}

function stylesheet(url: string): string {
  return `<link rel="stylesheet" href="${escapeHtml(url)}">`;
}

/** The style loader knows a stylesheet by `data-href`, and does not fetch it again. */
function inlineStyle([url, css]: [string, string]): string {
  return `<style data-href="${escapeHtml(url)}">${css}</style>`;
}

function loadFiles({ shell, match, styles, hasCachedFont, boot }: PageParts): string[] {
  const [entry = '', ...shellFiles] = filesToStart(shell);
  const isReleased = match && !boot.locals?.[match.route.owner.manifest.name];
  const routeFiles = isReleased ? filesForRoute(shell, match.route) : [];
  const files = new Set([...shellFiles, ...routeFiles].filter((file) => file !== entry));
  return [
    `<link rel="icon" href="${shell.base}favicon.svg">`,
    hasCachedFont ? stylesheet(shell.base + FONT_STYLESHEET) : '',
    `<script defer src="${escapeHtml(entry)}"></script>`,
    ...[...files].filter((file) => !styles.has(file)).map(preload),
  ];
}

/**
 * Everything that the route needs is named here, so one more round trip fetches it all. No
 * remote's file can hold up the first paint or the shell.
 */
export function writePage(parts: PageParts): string {
  const { shell, match, boot, facts, styles } = parts;
  return htmlDocument(
    [
      ...(parts.preamble ?? []),
      ...describePage(parts),
      ...[...styles].map(inlineStyle),
      ...startData(parts),
      preloadPicture(parts),
      ...loadFiles(parts),
    ],
    [
      `<div id="root">${withPicture(firstScreen(shell, match?.route, boot), facts)}</div>`,
      '<noscript>예약하려면 브라우저에서 자바스크립트를 켜 주세요.</noscript>',
      jsonScript('boot', boot),
    ],
  );
}
