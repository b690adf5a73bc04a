import type { RouteDeclaration } from '@workation/shared/release/manifest';

/** What the standalone page is told about its remote, as JSON in `#setup`. */
export interface AloneSetup {
  name: string;
  routes: RouteDeclaration[];
  scenarios: { name: string; label: string }[];
}
