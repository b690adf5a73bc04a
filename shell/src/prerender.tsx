import type { MenuEntry, MenuSlot } from '@workation/shared/release/manifest';
import { SCREEN_SLOT, frameName, menuPlaceholder } from '@workation/shared/release/screens';
import { prerenderScreen } from '@workation/shared/remote/prerender';
import { Frame } from './frame/frame';

const SLOTS: MenuSlot[] = ['main', 'anonymous'];

/** The frame in each state that the gateway can tell apart, with gaps for it to fill. */
export function prerender(): Record<string, string> {
  const menus = SLOTS.map((slot): MenuEntry => ({ slot, order: 0, ...menuPlaceholder(slot) }));
  const frames = [true, false].flatMap((demo) =>
    [true, false].map((isAnonymous) => [
      frameName(demo, isAnonymous),
      prerenderScreen(<Frame>{SCREEN_SLOT}</Frame>, { path: '/', demo, menus, isAnonymous }),
    ]),
  );
  return Object.fromEntries(frames) as Record<string, string>;
}
