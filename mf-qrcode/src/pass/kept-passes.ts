import type { Pass } from '@workation/shared/contracts/checkins/replies';
import { addDays, dayInSeoul } from '@workation/shared/rules/dates';

const STORAGE_KEY = 'mf-qrcode:passes';
/** After both the stay's end and the last reading. */
const KEEP_DAYS = 7;

export interface KeptPass {
  code: string;
  pass: Pass;
  /** By this device's clock, the only one that it has without a network. */
  readAt: number;
}

function readAll(): KeptPass[] {
  try {
    const oldest = addDays(dayInSeoul(new Date()), -KEEP_DAYS);
    const all = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as KeptPass[];
    return all.filter(
      ({ pass, readAt }) => pass.endDate >= oldest || dayInSeoul(new Date(readAt)) >= oldest,
    );
  } catch {
    return [];
  }
}

export const findKeptPass = (code: string): KeptPass | undefined =>
  readAll().find((kept) => kept.code === code);

/** Null forgets it. A pass is the same for anyone who holds its code, and names nobody. */
export function keepPass(code: string, pass: Pass | null): void {
  const others = readAll().filter((kept) => kept.code !== code);
  try {
    localStorage.setItem(
      STORAGE_KEY,
      JSON.stringify(pass ? [...others, { code, pass, readAt: Date.now() }] : others),
    );
  } catch {
    // A full storage is no reason not to show the pass.
  }
}
