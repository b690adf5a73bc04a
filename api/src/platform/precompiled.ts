import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './database';

/** Answers for each name with a symbol, which Kysely passes through as a parameter. */
const PLACEHOLDERS = new Proxy({}, { get: (_, name: string) => Symbol(name) });

/**
 * For the statements of the busiest calls, where building the SQL costs more than running it.
 * `build` runs once, on placeholders, so it must hand each value straight to the query.
 */
export function precompiled<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  let query: CompiledQuery<Row> | undefined;
  return async (db, values) => {
    query ??= build(db, PLACEHOLDERS as Values).compile();
    const parameters = query.parameters.map((parameter) =>
      typeof parameter === 'symbol' ? values[parameter.description as keyof Values] : parameter,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
