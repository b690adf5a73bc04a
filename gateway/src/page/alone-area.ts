import type { Area } from '@workation/api/platform/area';

export function aloneArea(distFolder: string): Area {
  return { name: distFolder };
}
