import { BUSAN } from './busan';
import { CAPITAL } from './capital';
import { CHUNGCHEONG } from './chungcheong';
import { completePackage } from './complete-package';
import type { DemoPackage } from './demo-package';
import { GANGWON_COAST } from './gangwon-coast';
import { GANGWON_INLAND } from './gangwon-inland';
import { GYEONGSANG } from './gyeongsang';
import { ISLANDS } from './islands';
import { JEJU } from './jeju';
import { JEONBUK } from './jeonbuk';
import { JEONNAM } from './jeonnam';

const REGIONS = [
  GANGWON_COAST,
  JEJU,
  GANGWON_INLAND,
  GYEONGSANG,
  BUSAN,
  JEONNAM,
  CAPITAL,
  JEONBUK,
  CHUNGCHEONG,
  ISLANDS,
];
const ROUNDS = Math.max(...REGIONS.map((drafts) => drafts.length));

/**
 * Every business, agency and street is invented. Regions take turns, so that each page of the
 * list shows different scenery.
 */
export const DEMO_PACKAGES: DemoPackage[] = Array.from({ length: ROUNDS }, (_, round) =>
  REGIONS.flatMap((drafts) => drafts[round] ?? []),
)
  .flat()
  .map(completePackage);
