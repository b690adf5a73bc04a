import type { ScenarioDeclaration } from '../release/manifest';
import type { Day } from '../rules/dates';

/** A demo account by the start of its address, a member by id, or nobody. */
export type Who = 'host' | 'operator' | 'officer' | 'anonymous' | number;

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface StagedRequest {
  who: Who;
  /** The instant at which the server handles it; now if left out. */
  at?: string;
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: Uint8Array;
}

/**
 * What a demo site does for a scenario. Published scenarios never change, so this is only ever
 * added to.
 */
export interface Backstage {
  request(request: StagedRequest): Promise<{ status: number; text: string }>;
  /** The mail that this scenario's calls have caused. None of it is sent. */
  mails(): Promise<Mail[]>;
  /** Runs the work that has fallen due, such as expiries. */
  catchUp(): Promise<void>;
  addMember(name: string): Promise<number>;
  /** Makes the scenario's member one who signed up with Kakao and gave no address. */
  makeSocial(): Promise<void>;
}

export interface Opening {
  today: Day;
  /** The scenario's own new member. */
  memberId: number;
}

/** One entry of a bundled `scenarios.ts`, as the site runs it. */
export interface RunnableScenario {
  name: string;
  run(backstage: Backstage, opening: Opening): Promise<string>;
}

/** A release's scenarios. With no `code`, it has only `typical`, on the demo's own data. */
export interface Script {
  list: ScenarioDeclaration[];
  code: string | null;
}
