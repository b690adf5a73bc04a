import type { FastifyInstance } from 'fastify';
import type { Db, Trx } from './database';
import type { Hooks } from './hooks';
import type { Router } from './router';
import type { Services } from './services';

/** Work that falls due with the clock. It runs each minute, and must be safe to repeat. */
export type Sweep = (services: Services) => Promise<void>;

/** How an area answers for the personal data that it holds. */
export interface Privacy {
  /** Korean sentences, one for each open matter that blocks withdrawal. */
  blockers?(db: Db, memberId: number, services: Services): Promise<string[]>;
  /** Erases, or sets aside for the legal period, in the withdrawal's transaction. */
  erase?(trx: Trx, memberId: number, services: Services): Promise<void>;
  /** This area's sections of "download my data". */
  export?(db: Db, memberId: number, services: Services): Promise<Record<string, unknown>>;
}

/** Hosts that the page may reach, by Content-Security-Policy directive. */
export type PageSources = Partial<
  Record<'script-src' | 'connect-src' | 'img-src' | 'frame-src' | 'form-action', string[]>
>;

/** A figure of the whole site for `/metrics`, read at each scrape. */
export interface SiteGauge {
  help: string;
  labelNames: string[];
  read(services: Services): Promise<[labels: Record<string, string>, value: number][]>;
}

/** One owner of data, and everything that it plugs into the server. */
export interface Area {
  name: string;
  /** SQL by name. Names sort across all areas, and a released one never changes. */
  migrations?: Record<string, string>;
  routes?(router: Router, services: Services): void;
  /** Routes outside the API contract, such as pictures. */
  plainRoutes?(app: FastifyInstance, services: Services): void | Promise<void>;
  /** Subscribes to other areas' events, and starts job workers. */
  listen?(services: Services): void | Promise<void>;
  /** Its answers to what earlier areas ask. */
  hooks?: Partial<Hooks>;
  sweeps?: Record<string, Sweep>;
  /** By metric name. */
  gauges?: Record<string, SiteGauge>;
  privacy?: Privacy;
  pageSources?(services: Services): PageSources;
  /** The paths of its records' public pages. */
  sitemap?(services: Services): Promise<string[]>;
}
