import type { RouteDeclaration, ScenarioDeclaration } from '@workation/shared/release/manifest';

/** What the bench's page is told about its remote, as JSON in `#setup`. */
export interface BenchSetup {
  name: string;
  /** Null where the server runs only this build, whose links then need no version. */
  version: string | null;
  routes: RouteDeclaration[];
  slots: string[];
  operations: string[];
  scenarios: ScenarioDeclaration[];
}

/** In a tab's session storage: the query that leads back to the bench after a full navigation. */
export const RETURN_KEY = 'qaReturn';
