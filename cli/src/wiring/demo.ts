import type { Settings } from '@workation/api/platform';
import type * as demo from '@workation/demo';

export type Demo = typeof demo;

/** The only way to the demo's code, so that production never loads it. */
export async function loadDemo({ WORKATION_MODE }: Settings): Promise<Demo | undefined> {
  return WORKATION_MODE === 'demo' ? import('@workation/demo') : undefined;
}
