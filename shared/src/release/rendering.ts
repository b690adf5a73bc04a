/**
 * How a page is rendered on the server: by the shell's renderer and the owning remote's, which are
 * released apart. So fields are only ever added.
 */
import type { Boot } from './boot';
import { PRIVATE_FOLDER } from './manifest';

export const RENDERER_FILE = `${PRIVATE_FOLDER}renderer.js`;

/** What a page says about itself to search engines and messengers. */
export interface PageFacts {
  title?: string;
  description?: string;
  /** A JPEG, since messengers show no newer format. */
  picture?: string;
  /** A schema.org item. A `url` or `image` in it may be a path of this site. */
  structuredData?: object;
}

/** The API's answer to a visitor who is not logged in. */
export interface ServedReply {
  status: number;
  body: string;
}

/** A query that the page was rendered with, which the browser starts from. */
export interface ServedQuery {
  key: readonly unknown[];
  data?: unknown;
  refusal?: ServedReply;
}

export interface RenderOrder {
  /** The path and query. */
  address: string;
  boot: Boot;
  apiOrigin: string;
  /** By path and query. */
  replies: Record<string, ServedReply>;
}

export interface RenderedPage {
  html: string;
  queries: ServedQuery[];
  facts: PageFacts;
}

/** A renderer reaches nothing itself: it names the calls that it lacks, and is asked again. */
export type RenderOutcome = RenderedPage | { wanted: string[] };

/** What the browser needs to hydrate the page, as JSON in `#served`. */
export interface ServedPage {
  /** Of the remote that rendered it. */
  version: string;
  queries: ServedQuery[];
}

/** Renders the whole site around a remote's `./routes`, whose `Routes` is given `props`. */
export type Draw = (order: RenderOrder, routes: object, props: object) => string;

export interface ShellRenderer {
  /** What a remote's renderer may `require`: the modules that exist once in a page. */
  modules: Record<string, unknown>;
  draw: Draw;
}

export interface RemoteRenderer {
  render(order: RenderOrder, draw: Draw): Promise<RenderOutcome>;
}
