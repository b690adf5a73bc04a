import type { Access } from '../rules/roles';

/** A page that a remote claims. Paths use `:name` and a final `*`, as the router does. */
export interface RouteDeclaration {
  path: string;
  access: Access;
  title: string;
  /**
   * This public, `plain` page arrives with its content: it is rendered on the server for each
   * address, as for a visitor who is not logged in, and hydrated in place.
   */
  render?: boolean;
  /** Ship this route's first screen as HTML, rendered without data at build time. Prefer `render`. */
  prerender?: boolean;
  /**
   * Once opened, this public page opens again with no network. The browser keeps its code, for every
   * address under the fixed start of `path`; the page keeps its own data.
   */
  offline?: boolean;
  /**
   * GET paths that the page asks for first, begun before any bundle loads. `:name` and `*` are
   * filled from the route, and `{query}` from the address's query. One that differs from the call
   * that the page then makes is merely wasted. If the first is about the route's `:name` and finds
   * nothing, a `render` page's status is 404.
   */
  data?: string[];
  /** @deprecated Ignored: a `render` page arrives with its pictures. */
  picture?: { srcSet: string; sizes: string };
  /** @deprecated Dotted fields of the first `data` reply, for a link preview. Use `usePageFacts`. */
  preview?: { title: string; picture?: string; description?: string };
}

export type MenuSlot = 'main' | 'drawer' | 'anonymous' | 'account' | 'console' | 'footer';

export interface MenuEntry {
  slot: MenuSlot;
  label: string;
  path: string;
  order: number;
  /** The heading that it stands under in the console. Any app's entries can share one. */
  group?: string;
  /** Who sees the entry; defaults to everyone. */
  access?: Access;
}

export interface ExtensionDeclaration {
  slot: string;
  order: number;
}

/** What a remote adds to the site. */
export interface RemoteDeclaration {
  routes: RouteDeclaration[];
  menus: MenuEntry[];
  extensions?: ExtensionDeclaration[];
}

/** A state of the data that QA can choose. */
export interface ScenarioDeclaration {
  name: string;
  label: string;
  /** Whom it is meant to be seen as; `member` if left out. */
  role?: string;
}

/** The prefix of a release's files that the site stores and never serves. */
export const PRIVATE_FOLDER = 'private/';

export const SCENARIOS_FILE = `${PRIVATE_FOLDER}scenarios.js`;

export const sourceMapOf = (script: string): string => `${PRIVATE_FOLDER}${script}.map`;

/**
 * `release.json`: the declaration, plus what the build found. File names are relative to it.
 * Stored releases never change, so a field that older builds lack is optional for good.
 */
export interface ReleaseManifest extends RemoteDeclaration {
  /** `shell`, or the remote's folder name. */
  name: string;
  /** A hash of the release's files. */
  build: string;
  /** The commit that it was built from, which is no part of `build`. */
  commit?: string;
  /** The script that starts the shell, or a remote's federation entry, which runs in any host. */
  entry: string;
  /** A remote's entry without the federation runtime, for a shell that has the same `runtime`. */
  lightEntry?: string;
  /** The version of the federation runtime: the shell lends its own to the page. */
  runtime?: string;
  /** Files needed before anything of this release can render. */
  files: string[];
  /** Further files for each route, by declared path, and the shared modules that they consume. */
  routeFiles: Record<string, { files: string[]; shared: string[] }>;
  /** The same for each extension, by slot. */
  extensionFiles?: Record<string, { files: string[]; shared: string[] }>;
  /** Pre-rendered HTML: a remote's by declared path, the shell's by frame. */
  screens: Record<string, string>;
  /** The private script that renders pages on the server; see `rendering.ts`. */
  renderer?: string;
  needs: {
    /** Semver range of each shared module: the host interface, libraries and antd components. */
    shared: Record<string, string>;
    /** API operations, as the contract names them. */
    operations: string[];
    /** The OpenAPI description of each, as it stood when the release was built. */
    shapes?: Record<string, object>;
    /** The props that each of its extensions was built for, as dotted names, by slot. */
    slots?: Record<string, string[]>;
    /** The CSS variables that it uses and does not define. */
    theme?: string[];
  };
  /** The slots on its pages, and the props that each gives. */
  slots?: Record<string, string[]>;
  /** The CSS variables that the shell defines. */
  theme?: string[];
  scenarios?: ScenarioDeclaration[];
  /** The shared modules that the shell offers, and the files of each. Empty for a remote. */
  provides: Record<string, { version: string; files: string[] }>;
}
