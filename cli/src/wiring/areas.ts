import { apiAreas } from '@workation/api';
import type { Area } from '@workation/api/platform';
import { pageArea } from '@workation/gateway/page';
import { releasesArea } from '@workation/gateway/releases';

/** The areas of every mode. `page` is the one that answers addresses which no other claims. */
export function siteAreas(page: Area = pageArea()): Area[] {
  return [...apiAreas, releasesArea, page];
}
