import { z } from 'zod';

/**
 * A backup is a gzipped tar of `manifest.json`, `tables/<name>.jsonl` and `files/<key>`. A row is a
 * JSON list of its columns as PostgreSQL's text, which every version and both engines read alike.
 */
export const FORMAT = 1;
export const MANIFEST_FILE = 'manifest.json';
export const TABLES_FOLDER = 'tables';
export const FILES_FOLDER = 'files';

const table = z.object({
  name: z.string().regex(/^\w+$/),
  columns: z.array(z.string()),
  rows: z.number().int(),
});

export const manifestSchema = z.object({
  format: z.number().int(),
  createdAt: z.string(),
  /** The schema that the rows fit. A restore rebuilds it, loads them, then applies the rest. */
  migrations: z.array(z.string()),
  tables: z.array(table),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  /** Work that was still waiting, such as mail. */
  jobs: z.array(z.object({ queue: z.string(), data: z.record(z.string(), z.unknown()) })),
  files: z.number().int(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type TableDump = z.infer<typeof table>;

export function summarise({ tables, files }: Manifest): string {
  const rows = tables.reduce((sum, { rows: count }) => sum + count, 0);
  return `${rows} rows in ${tables.length} tables, and ${files} files`;
}
