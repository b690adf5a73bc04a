import type { Settings } from '@workation/api/platform';
import type { Boot, EarlyCall } from '@workation/shared/release/boot';
import type { RenderedPage, ServedPage } from '@workation/shared/release/rendering';
import type { RouteMatch } from '@workation/shared/release/routing';
import { FONT_STYLESHEET } from '@workation/shared/release/screens';
import type { Release } from '../releases';
import { describePage } from './describe-page';
import { firstScreen } from './first-screen';
import { escapeHtml, htmlDocument, jsonScript, meta } from './html';
import type { PageContent } from './page-content';
import { filesForRoute, filesToStart } from './route-files';
import { type OwnedRoute, dataPaths } from './route-match';
import { canonicalPath } from './search-engines';

const NOT_FOUND_TITLE = '페이지를 찾을 수 없습니다';

export interface PageParts {
  settings: Settings;
  shell: Release;
  match: RouteMatch<OwnedRoute> | undefined;
  boot: Boot;
  content?: PageContent;
  /** The first screen's stylesheets, by address. */
  styles: Map<string, string>;
  hasCachedFont: boolean;
  /** Markup that must run before anything else. */
  preamble?: string[];
}

function describe({ settings, match, content }: PageParts): string[] {
  const found = content?.isMissing ? undefined : match;
  const title = content?.facts.title ?? found?.route.title ?? NOT_FOUND_TITLE;
  return describePage(
    { ...content?.facts, title },
    found && canonicalPath(found),
    settings.PUBLIC_URL,
  );
}

function startData({ settings, shell, match, boot, content }: PageParts): string[] {
  const hasData = content?.rendered || boot.isKeptCopy;
  const mayAsk = match && !hasData && (match.route.access === 'public' || boot.hasSession);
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

function stylesheet(url: string): string {
  return `<link rel="stylesheet" href="${escapeHtml(url)}">`;
}

/** The style loader knows a stylesheet by `data-href`, and does not fetch it again. */
function inlineStyle([url, css]: [string, string]): string {
  return `<style data-href="${escapeHtml(url)}">${css}</style>`;
}

function loadFiles({ shell, match, styles, boot }: PageParts): string[] {
  const [entry = '', ...shellFiles] = filesToStart(shell);
  const isReleased = match && !boot.locals?.[match.route.owner.manifest.name];
  const routeFiles = isReleased ? filesForRoute(shell, match.route) : [];
  const files = new Set([...shellFiles, ...routeFiles].filter((file) => file !== entry));
  return [
    `<script defer src="${escapeHtml(entry)}"></script>`,
    ...[...files].filter((file) => !styles.has(file)).map(preload),
  ];
}

function servedData({ queries }: RenderedPage, version: string): string {
  return jsonScript('served', { version, queries } satisfies ServedPage);
}

/**
 * Everything that the route needs is named here, so one more round trip fetches it all. No
 * remote's file can hold up the first paint or the shell.
 */
export function writePage(parts: PageParts): string {
  const { shell, match, boot, styles, hasCachedFont } = parts;
  const rendered = parts.content?.rendered;
  // Content is not to share a slow network with the code, which an empty frame has to wait for.
  const [before, after] = rendered ? [[], loadFiles(parts)] : [loadFiles(parts), []];
  return htmlDocument(
    [
      ...(parts.preamble ?? []),
      ...describe(parts),
      // Safari would put links around numbers, where hydrating expects none.
      meta('name', 'format-detection', 'telephone=no'),
      ...[...styles].map(inlineStyle),
      ...startData(parts),
      `<link rel="icon" href="${shell.base}favicon.svg">`,
      hasCachedFont ? stylesheet(shell.base + FONT_STYLESHEET) : '',
      ...before,
    ],
    [
      `<div id="root">${rendered?.html ?? firstScreen(shell, match?.route, boot)}</div>`,
      '<noscript>예약하려면 브라우저에서 자바스크립트를 켜 주세요.</noscript>',
      ...after,
      jsonScript('boot', boot),
      rendered && match ? servedData(rendered, match.route.owner.version) : '',
    ],
  );
}
