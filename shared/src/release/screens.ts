import type { MenuSlot } from './manifest';

/** In the shell's pre-rendered frame, where the route's screen goes. */
export const SCREEN_SLOT = '%SCREEN%';

/** In any pre-rendered HTML, the address of its release's files. */
export const BASE_SLOT = '%BASE%';

/** @deprecated No page has this link: a `render` page arrives with its pictures. */
export const EARLY_PICTURE_ID = 'early-picture';

/** The attribute of the head's tags that describe only the address at which the page was loaded. */
export const FIRST_PAGE_MARK = 'data-first-page';

/** Set by the shell once the web font is in the browser's cache. */
export const FONT_COOKIE = 'workation_font';

export const FONT_STYLESHEET = 'font/font.css';

export function frameName(demo: boolean, isAnonymous: boolean): string {
  return `${demo ? 'demo' : 'production'}-${isAnonymous ? 'anonymous' : 'member'}`;
}

/** The frame holds one `<li>` with these values, which the gateway repeats for each entry. */
export function menuPlaceholder(slot: MenuSlot): { label: string; path: string } {
  return { label: `MENU_LABEL_${slot}`, path: `/MENU_PATH_${slot}` };
}

/** On a development server, the script that readies a page for fast refresh. */
export const REFRESH_SCRIPT = 'refresh.js';
