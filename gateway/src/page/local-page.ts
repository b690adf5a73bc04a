import type { Boot } from '@workation/shared/release/boot';
import { REFRESH_SCRIPT } from '@workation/shared/release/screens';
import { escapeHtml, htmlDocument, jsonScript } from './html';

/** Fast refresh must hook in before React loads. Each server has a copy, and the first one wins. */
export function refreshScripts(origins: string[]): string[] {
  return origins.map((origin) => `<script src="${escapeHtml(origin)}/${REFRESH_SCRIPT}"></script>`);
}

/** The page of a shell that comes from a development server, which pre-renders nothing. */
export function writeLocalPage(origin: string, boot: Boot, preamble: string[]): string {
  const head = [
    ...preamble,
    '<link rel="icon" href="data:,">',
    `<link rel="stylesheet" href="${escapeHtml(origin)}/shell.css">`,
    `<script defer src="${escapeHtml(origin)}/shell.js"></script>`,
  ];
  return htmlDocument(head, ['<div id="root"></div>', jsonScript('boot', boot)]);
}
