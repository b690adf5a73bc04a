import type { Boot } from '@workation/shared/release/boot';
import type { MenuEntry, MenuSlot } from '@workation/shared/release/manifest';
import {
  BASE_SLOT,
  SCREEN_SLOT,
  frameName,
  menuPlaceholder,
} from '@workation/shared/release/screens';
import type { Release } from '../releases';
import { escapeHtml } from './html';
import type { OwnedRoute } from './route-match';

const HEADER_SLOTS: MenuSlot[] = ['main', 'anonymous'];

function screenOf({ manifest, base }: Release, name: string): string {
  return (manifest.screens[name] ?? '').replaceAll(BASE_SLOT, base);
}

function fillMenu(frame: string, slot: MenuSlot, menus: readonly MenuEntry[]): string {
  const placeholder = menuPlaceholder(slot);
  const entries = menus
    .filter((entry) => entry.slot === slot && (entry.access ?? 'public') === 'public')
    .sort((a, b) => a.order - b.order);
  const fill = (item: string, { label, path }: MenuEntry): string =>
    item
      .replace(placeholder.label, () => escapeHtml(label))
      .replace(placeholder.path, () => escapeHtml(path));

  return frame.replace(/<li>.*?<\/li>/g, (item) =>
    item.includes(placeholder.label) ? entries.map((entry) => fill(item, entry)).join('') : item,
  );
}

/** The shell's pre-rendered frame, with the live menus and the route's own screen inside it. */
export function firstScreen(shell: Release, route: OwnedRoute | undefined, boot: Boot): string {
  const menus = [shell.manifest, ...boot.remotes].flatMap((release) => release.menus);
  const frame = screenOf(shell, frameName(boot.site.demo, !boot.hasSession));
  const screen = route?.access === 'public' ? screenOf(route.owner, route.path) : '';
  return HEADER_SLOTS.reduce((html, slot) => fillMenu(html, slot, menus), frame).replace(
    SCREEN_SLOT,
    () => screen,
  );
}
