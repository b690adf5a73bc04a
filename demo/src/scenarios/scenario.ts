import type { Services } from '@workation/api/platform';

/** A named state of the data, for testing one remote alone. */
export interface Scenario {
  /** As it appears in the URL. Every remote has one called `typical`. */
  name: string;
  label: string;
  /**
   * Stores real records for a new member, on top of the demo seed, and gives the path that shows
   * them. It runs once for each database.
   */
  prepare(services: Services, memberId: number): Promise<string>;
}
