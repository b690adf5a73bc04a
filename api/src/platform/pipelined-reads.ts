import type pg from 'pg';

/** A slow read holds up those behind it, so a connection takes more only while it is answering. */
const STALLED_AFTER_MS = 5;
const MAX_UNANSWERED = 16;

type Read = (query: pg.QueryConfig) => Promise<unknown>;

interface Pipeline {
  client: Promise<pg.PoolClient>;
  unanswered: number;
  lastMovedAt: number;
}

const hasRoom = ({ unanswered, lastMovedAt }: Pipeline): boolean =>
  unanswered > 0 &&
  unanswered < MAX_UNANSWERED &&
  performance.now() - lastMovedAt < STALLED_AFTER_MS;

/** Everything sent in this turn of the event loop leaves in one write. PGlite cannot be corked. */
function writeTogether({ connection: { stream } }: pg.PoolClient): void {
  if (!stream.cork || stream.writableCorked) return;
  stream.cork();
  setImmediate(() => stream.uncork());
}

/**
 * Sends reads down a connection that is already answering others, because waking another costs
 * more than most of our reads do. Each is still a statement of its own, and fails alone.
 */
export function pipelineReads(pool: pg.Pool): Read {
  let latest: Pipeline | undefined;

  return async (query) => {
    if (!latest || !hasRoom(latest)) {
      latest = { client: pool.connect(), unanswered: 0, lastMovedAt: performance.now() };
    }
    const pipeline = latest;
    pipeline.unanswered++;
    let client: pg.PoolClient | undefined;
    try {
      client = await pipeline.client;
      writeTogether(client);
      return await client.query(query);
    } finally {
      pipeline.lastMovedAt = performance.now();
      if (--pipeline.unanswered === 0) client?.release();
    }
  };
}
